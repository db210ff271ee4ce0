# Model-written text in one voice: sentences of formula, by the move that they make; whole shells; reasoned essays.
# {topic} stands for a noun phrase that names the subject, and {stance} for a clause that takes a position on it.
formula:
  opening:
    - Have you ever layed in bed at night just wondering about {topic}?
    - Hi my name is Jordan and today I am going to tell you some stuff.
    - Boom! Now that I got your attention lets talk about {topic}.
    - Alot of people are fighting about this and they wont stop.
    - '{Topic} is a really really big deal now a days.'
    - Get a snack and sit down because this is going to be intresting.
    - Some kids say yes and some kids say no and some dont even know.
    - Dear reader, I heard about {topic} and I have a few things to say.
    - Imagine you wake up one morning and everything is diffrent, what would you do?
    - There is a million things in the world and one of them is {topic}.
    - Guess what my essay is about, you will never guess.
    - Everybody has a opinion and I have one to.
    - Do you like {topic} or not, well keep reading and you will find out.
    - I thought about this question so hard my brain almost hurt.
    - Dear Principal, I know you are a very busy person with alot of papers on your desk, but please don't
      throw this one away yet.
    - So there I was, eating my cereal and minding my own buisness, when all of a sudden I started wondering
      about {topic}.
    - Ding ding ding! That is the sound of a big argument starting, and you have a seat in the front row.
    - Have you ever had something stuck in your head so bad that you couldn't even sleep and you just layed
      there looking at the ceiling?
    - Hi, my name isn't important right now, but what I am about to tell you is.
    - All rise, because court is now in session and today's case is {topic}.
    - If you walked up to ten people and asked about {topic} you would probly get eleven different answers.
    - Okay so I am not usually the kind of kid who raises there hand, but this time I just have to say something.
    - Breaking news, this just in, people all over the place can't make up their minds!
    - Ever since the olden days, before even my grandparents were born, human beings have had things they did
      not agree about.
    - Close your eyes, well actually don't because then you can't read this, but pretend they are closed and
      think about {topic}.
    - To whom it may concern, and I think it concerns pretty much everybody, I have a few things to get off
      my chest.
    - Some people love it, some people hate it, and some people are just sitting there wondering when lunch
      is.
    - '{Topic} might look like a little tiny subject at first, but once you open it up there is a whole bunch
      of stuff inside.'
    - Buckle your seatbelt and keep your hands inside the ride because we are about to go through my opinion.
    - I hope you are having a wonderful day so far and that your family is doing good too.
    - There is a mystery going around and it is called {topic}, and lucky for you I am a pretty good detective.
    - When I first saw this question I was like, huh, I never really thought about that before.
    - Dear Diary, today somebody asked me what I think about {topic} and it turns out I think alot.
    - In this humongous world that we all currently live in today, there are a plethora of various different
      issues.
    - Knock knock, who's there, it's a really important decision and it is not going away.
    - You have probably read like a hundred of these already and your eyes are tired so I will try to make
      mine good.
    - Lately the hallways have been buzzing like a beehive, and what everybody is buzzing about is {topic}.
    - What if I told you one little choice could change everything, would you believe me or would you just
      laugh?
    - Greetings from the future, I came all the way back here to help you with a certain problem.
    - It all started on a normal Tuesday that was just like every other Tuesday, or so I thought.
    - I looked up {topic} in the dictionary but it didn't say what to do about it so I guess that is up to
      me.
    - Grown ups are always telling us to speak our minds, so get ready because here comes mine.
    - Welcome back everybody, today we are going to be cooking up an argument from scratch.
    - Dear members of the board, it has come to my attention that there is some talk going on about {topic}.
    - Yes or no, this way or that way, ugh why does choosing have to be so hard?
    - Life is full of questions, some are easy like what is your favorite color and some make your brain hurt.
    - Psst, come a little closer, I know something about {topic} that most people haven't figured out.
    - Before I start I just want to say that I am not mad at anybody and this is only what I think.
    - Once upon a time there was a town where nobody could agree, and guess what, we are living in it.
    - My pencil is sharp, my eraser is ready, and I have got some things to say about {topic}.
    - Good morning ladies and gentlemen and also anyone else who happens to pick up this paper.
    - Right this very second while you are reading, somebody somewhere is having a argument about the exact
      same thing.
    - I am writing you this letter on behalf of me and also some of my friends who didn't feel like writing.
    - Out of all the things there are to talk about, and there is millions, {topic} is definately one of the
      biggest.
    - Tick tock, tick tock, time is running out and still nobody has decided anything.
    - I may only be twelve and three quarters but I have seen alot of things in my life.
    - Stop whatever you are doing, unless it is breathing, and listen to this for a minute.
    - You might of heard about {topic} from your neighbor or somebody, but you haven't heard about it from
      me.
    - It's a beautiful day for a debate folks, and both teams are coming out onto the field.
  thesis:
    - I think {stance} and I got three reasons why.
    - My opinion is {stance} because its good, its smart, and it helps.
    - If you ask me {stance}, no dout about it.
    - I picked my side already and I am going to prove it to you.
    - '{Stance}, and thats just how I feel.'
    - My reasons are it is fair, it makes sence, and people like it.
    - Well I say {stance} and you should say it too.
    - Here comes all the reasons that I am right so pay attention.
    - I beleive with my whole heart that {stance}.
    - One side is way better then the other side and you are about to see how come.
    - I thought about it up, down and sideways and every single time I came out with the same answer, {stance}.
    - So if you ask me, which you kind of did, {stance}.
    - Drumroll please, my official answer is that {stance}!
    - I have three reasons, a good one, a better one, and one that is going to knock your socks off.
    - '{Stance}, and by the bottom of this page you are going to be saying it too.'
    - With all do respect I feel that {stance}, and I will now explain myself.
    - In my own personal opinion that I personally have, {stance} for numerous amounts of reasons.
    - I already know what side I am on and it is the right one, so keep reading to find out why.
    - Your honor, I plan to show the jury that {stance}.
    - My head says {stance} and my heart says the same thing, and those two hardly ever agree.
    - I'm just going to come right out and say it, {stance}, there I said it.
    - The next few paragraphs will tell you what I think, why I think it, and why you should think it also.
    - Call me crazy but I really really believe {stance}.
    - All of the clues are pointing the same way, and I am going to take you through them one at a time.
    - Me and basically everyone at my table agree that {stance}.
    - It took me a while to pick, but now that I picked I am sticking to it like gum on a shoe.
    - The reason for this letter is to politely let you know that {stance}.
    - Well I am here to settle it for once and for all, {stance} because it is smart, it is fair, and it just
      is.
    - I could give you a million reasons but I only have so much paper so you are getting three.
    - Spoiler alert, at the end of this essay it turns out {stance}.
    - When it comes to {topic} there is only one answer that makes any sense and I happen to have it.
    - If I was in charge for one day the first thing I would announce is that {stance}.
    - Just give me five minutes of your time and I bet I can change your whole entire mind.
    - On a scale of one to ten I am about a fourteen on how sure I am that {stance}.
    - You don't have to agree with me yet, you only have to hear my reasons and then agree.
  reason:
    - My first reason is that its just better that way.
    - First off, {topic} can change your whole entire life.
    - Reason number one is it makes people happy.
    - To start with it is the right thing to do, duh.
    - Next, {stance} because it would help alot of people with stuff.
    - Also another thing is you can get something out of it.
    - My second reason is even better, it is importent.
    - The next thing about {topic} is that it matters for when we grow up.
    - Oh and I almost forgot, it saves you from having problems.
    - Secondly everyone I know thinks {stance}.
    - But wait theres more, it is good for you in all kinds of ways.
    - Another reason I care about {topic} is because it effects everybody.
    - Third of all it wouldnt be fair if we didnt.
    - Last but not leest, {topic} teaches you a lesson.
    - Now for my favorite reason which is that it works.
    - Plus things would go alot smoother if {stance}.
    - I saved the best for last and it is that nobody would be sad.
    - My final reason is {topic} makes a big diffrence.
    - First off, it would just make things better, and who doesn't like it when things are better?
    - My first reason, which I put first because I thought of it first, is happiness.
    - Reason number two is kind of like reason number one except it is different.
    - To get the ball rolling, {topic} has a lot to do with our future and the future is coming up pretty soon.
    - And another thing, it teaches you a lesson that you can use later on.
    - Now we get to clue number one, which is plain old common sense.
    - But wait there's more, because it is also the fair thing to do.
    - The next reason why {stance} is that it effects everybody, not just some people.
    - Okay moving on, let's talk about how it makes people feel on the inside.
    - I saved the best for last like dessert, and it is that it helps in the long run.
    - Exhibit A is that tons of people already think so.
    - Secondly of all, it would save everybody a whole bunch of trouble.
    - If that didn't convince you then this will, {topic} can change what kind of person you turn out to be.
    - The first ingredient we need to put in the bowl is a big scoop of responsibility.
    - Oh and I almost forgot, it is also good for the community and stuff.
    - Another thing you might want to consider, Principal, is how good this would make you look.
    - For starters, {stance} because the other way simply does not work as good.
    - Furthermore and in addition, it is extremely beneficial due to all of the benefits.
    - Then there is the whole thing about respect, which nobody ever brings up.
    - Our next stop on the tour is a little place I like to call opportunity.
    - One thing I noticed about {topic} is that it matters way more then it looks like it does.
    - Last but not leastly, it brings people together instead of apart.
    - Here comes my second point so I hope you are still awake.
    - To begin with, it is the right thing, and we are always getting told to do the right thing.
    - A different reason I say {stance} is that life is already hard enough how it is.
    - Next up to bat is the fact that it makes you more confident.
    - Also, have you even thought about what could happen if we don't?
    - Let's start with the easy one, it just plain makes sense.
    - The biggest hugest reason of all is that {topic} is part of our everyday lives every day.
    - While we are on the subject, it sets a good example for the little kids who look up to us.
    - Now for level two, where things get a little more serious.
    - My third reason is sort of hard to explain but it's basically about being your best self.
    - Not only that but thinking about {topic} gets your brain going in a whole new direction.
    - On top of all that, there would be less problems, and less problems is always a plus.
    - You should also know that it gets us ready for the real world.
    - The thing that really gets me is how simple it would be.
    - First things first, {stance} because the good parts are bigger than the bad parts.
    - Behind door number three we have a brand new reason, and it is success!
    - Something else that popped in my head just now is that everyone deserves a chance.
    - I would like to kindly point out that families would appreciate it too.
    - Which brings me to my next paragraph, where I will tell you how {topic} makes a difference.
    - Besides, it's about time we did something that we can be proud of.
    - Number one on my list, with a star next to it, is that it is worth it.
    - As if that wasn't enough, it can also take some of the stress off of people.
    - My final reason for believing {stance} is that I have a really strong feeling about it.
    - Anyways, back to what I was saying, it also builds character.
    - The second leg of my stool is trust, because you can't do much with out it.
    - In other news, it turns out this is good for people of all ages.
    - One more reason and then I promise I'm done, {topic} is something we are going to remember.
    - To start this off, think about all the time that gets wasted doing things the wrong way.
  support:
    - I mean who wouldnt want that?
    - When things are good then they are not bad and that is good.
    - Just think about {topic} for one second and you will get it.
    - It helps you and it helps me and it helps other people to.
    - Trust me I know what I am talking about.
    - If nobody cared about {topic} then who knows what would happen.
    - That would be so so so awesome.
    - One thing leads to a nother thing and then pretty soon its a huge thing.
    - This shows that {stance} because of what I just said.
    - You might not notice it right away but later on you will.
    - Even a baby could figure that out.
    - Theres so much stuff about {topic} I cant even fit it on this paper.
    - How would you feel if it was you, not very good I bet.
    - It is importent because it matters and it matters alot.
    - Grown ups and kids and even old people all have to deal with {topic}.
    - And then everybody would be like wow that was a great idea.
    - I could go on and on all day but my hand is getting tired.
    - See, thats why {stance}.
    - Sometimes you just know somthing is true and this is one of those times.
    - '{Topic} is kind of hard to explain but you know what I mean.'
    - Nobody likes it when stuff goes wrong, am I right?
    - The more you learn about {topic} the more you know about it.
    - Its like a win win for the hole world.
    - If we dont do anything it will just stay the same or maybe get worser.
    - So that is one way {topic} is a big part of life.
    - I am not even kidding about this.
    - And after a while it just becomes normal, and then you have room to get better at the next thing.
    - And when things are better people feel better, and when they feel better they do better, so then things
      get even more better.
    - It might not seem like a big deal right now but trust me it is going to be one later.
    - This is important because if it wasn't important nobody would be making such a fuss about it.
    - So really when you think about {topic} you are thinking about a bunch of other things at the same time.
    - They might not say it out loud but deep down inside they know.
    - Then one person tells another person and that person tells their cousin and pretty soon the whole town
      is in on it.
    - I mean come on, it's not like it is rocket science or anything.
    - That right there is exactly why {stance}.
    - It helps in big ways and small ways and also in some medium ways.
    - And I'm not just saying that to fill up the page, I actually mean it.
    - You can't always see it, kind of like air, but you would sure notice if it was gone.
    - Without talking about {topic} we would all just be walking around confused and bumping into things.
    - What I am trying to say is that it matters, and the reason it matters is because it counts.
    - Nobody wakes up in the morning and says gee I hope today goes really bad.
    - This goes for boys, girls, old people, young people, and whoever else I left out.
    - So if you add that to what I said before you get {stance}, it's simple math.
    - It is sort of one of those things where you either get it or you don't, and I get it.
    - And then what, we just sit there and act like nothing happened?
    - Think about that for a second, go ahead, I'll wait.
    - Some days {topic} is on your mind and some days it isn't but either way it is still there.
    - They would be happier, their parents would be happier, and even their dog would probly be happier.
    - This is a very significant factor which significantly factors into the situation.
    - I can't really put it in words but if I could they would be really convincing.
    - The more you look at {topic} the more you see, and the more you see the more there is to look at.
    - Plus once you get used to it you won't even remember how it was before.
    - It all adds up, a little bit here and a little bit there, until it isn't little anymore.
    - You were a kid once too, even if it was a long time ago, so you know what I'm talking about.
    - And that is not even half of it, it's more like a quarter.
    - If everybody understood {topic} the way I do we wouldn't even need to have this conversation.
    - Because good choices lead to good stuff and bad choices lead to bad stuff, that's just how it goes.
    - Then later on when they are all grown up they will look back and go wow, I'm glad that happened.
    - It's true, it has always been true, and it will still be true next Thursday.
    - So it is kind of obvious that {stance}, at least to anybody who is paying attention.
    - Everyone is different, but we are also the same, which is why it works for everyone.
    - This could open up doors, and behind those doors there could be even more doors.
    - I know I keep repeating myself but that's only because it is worth repeating myself.
    - And it's not only here either, people in places I can't even spell have to think about {topic}.
    - Sure you could ignore it, but it would just keep on sitting there staring at you.
    - Why, you ask, well because that is the way things work.
    - It gives you that warm feeling like when you finally find your other shoe.
    - There are so many sides to {topic} that I would need a whole nother notebook to list them.
    - They just need somebody to give them a little push and then they will take it from there.
    - That may sound dramatic, and I have been told I am dramatic, but still.
    - So basically you get more of what you want and less of what you don't want.
    - Which just goes to show you that {stance}, like I mentioned up at the top.
    - If you don't fix a small problem it turns into a big problem and then it has baby problems.
    - And who is going to have to deal with it, us, that's who.
    - It makes an impact, and that impact has an effect, and the effect can really influence things.
    - People act like {topic} is somebody else's job but we are all somebody else to somebody.
    - I don't know all the exact details but I know the main idea and the main idea is what counts.
    - This means that everything would go alot smoother and there wouldn't be so much drama.
    - Just picture all the smiling faces, now picture them not smiling, see the difference?
    - When you care about {topic} it shows, and when you don't care that shows too.
    - Also it doesn't hurt anybody to try, and if you never try you will never know if you should of tried.
    - Then you would have more time for the things that matter, whatever those are for you.
    - It is a win win, and maybe even a win win win if you count me.
    - And since that is true it must also be true that {stance}.
    - We only get one life so we might as well do it the good way.
    - Even a baby could understand this and babies don't understand hardly anything.
    - They say actions speak louder than words, and this would be like yelling.
    - How you handle {topic} says alot about how you handle things in general.
    - But anyway I am getting off track, the point is that it's a good point.
    - This would be tremendously advantageous, which means good, for a multitude of individuals, which means
      people.
    - It won't happen overnight, it might take two or three nights or even a year.
    - So the question isn't really about {topic}, it's about what kind of people we want to be.
    - You put something in and you get something out, and sometimes you get out more than you put.
    - And if it works for one person then why wouldn't it work for two, or a thousand?
    - That is a fact, or if it's not a fact it is very close to one.
    - Once you realize {stance}, all the other pieces kind of fall where they are supposed to go.
    - People have feelings you know, and those feelings can get effected by stuff that happens.
    - It would be such a shame to get this far and then not go the rest of the way.
    - Then everybody could quit worrying and get on with there day.
    - I bet right now you are nodding your head a little bit without even noticing.
    - Like it or not {topic} is connected to other things, and those things are connected to us.
    - This is the type of thing they don't put in textbooks, you just have to know it.
    - Little by little it changes how you look at stuff, until one day you look at stuff differently.
    - And no I am not exaggerating, I have never exaggerated in a billion years.
    - If we get {topic} wrong then it will be wrong, and nobody wants that on their conscience.
    - They will thank you for it someday, maybe not to your face but in their heads.
    - It's not about winning or losing, although my side would be winning.
    - So that takes care of that, and I think it pretty much speaks for itself.
    - A person who knows that {stance} is already one step ahead of a person who doesn't.
    - There is a right way and a wrong way to do everything and the right way is usually the better of the
      two.
    - Imagine how much we could get done if we all just went the same direction for once.
    - Because at the end of the day it is night, and you want to go to bed knowing you did your best.
    - And the funny thing about {topic} is that it's really not funny at all.
    - It can help you at home, it can help you outside of home, and those are the two main places.
    - This is what I like to call a no brainer, even though I did use my brain on it.
    - Maybe you never noticed it before but now that I told you you're going to see it everywhere.
    - Alot of people go their whole life without stopping to think about {topic} and that is just sad.
    - Then those people become leaders and the leaders make the world better and it all started right here.
    - I would explain more but I think you are smart enough to see where I am going with this.
    - It keeps things from getting too out of hand, but it also doesn't keep them too in hand.
    - So of course {stance}, what else would it be?
    - We have been told since kindergarten to make good decisions and well, here is one.
    - And the longer we wait the later it gets.
    - You wouldn't like it if it was the other way around, would you, I didn't think so.
    - This part of {topic} gets skipped over alot even though it is one of the main parts.
    - Sometimes what you want and what you need are two things, but this time they are one thing.
    - It just has a certain something to it that the other choice doesn't have.
    - They try and they try and they try, and all they are asking for is for it to count for something.
    - Every time I go over it in my head I get even more sure that {stance}.
    - Not to mention all of the other good things, which I am not going to mention.
    - That would lead to success, and success is one of the top ways to be successful.
    - And honestly if that doesn't make you care then I don't know what to tell you.
    - The truth about {topic} has been right under our noses this whole entire time.
    - It is better to have it figured out and not need to than to need to and not have it figured out.
    - So then you feel proud, and your family feels proud that you feel proud, and it keeps going around like
      that.
    - Please read that last sentence again because I worked really hard on it.
    - Whether you are tall or short or rich or regular, {topic} is going to come up sooner or later.
    - Things happen for a reason and this is one of the things.
    - This way nobody gets left wondering what would of happened.
    - I'm sure a person as wise and hardworking as yourself has already noticed this.
    - And all of that comes from one little idea, which is that {stance}.
    - It starts with a thought, then the thought turns into a plan, and before you know it stuff is happening.
    - If you took that away what would you even have left, not much.
    - They don't call it common sense for nothing, even though it isn't that common.
    - So yeah, that is a pretty big part of {topic} right there.
    - No matter how you slice it, it's still the same thing, just in slices.
  example:
    - One time my cousin had this exact thing happen and it turned out I was right.
    - I asked my class about {topic} and almost all of them agreed with me.
    - My mom always says you get what you give and she is usally right.
    - Scientists did a test and 99 percent of people said {stance}.
    - Abraham Lincoln never gave up and we shouldnt either.
    - I saw on the news a guy talking about {topic} and he looked really serious.
    - For example my friend Mia didnt listen and then she was sorry.
    - Like they say, practice makes perfect.
    - My grandpa is 78 and even he thinks {stance}.
    - When I was little I didnt get it but then somthing happened and now I do.
    - I read in a book somewhere that nine out of ten kids feel the same.
    - If George Washington was alive he would probly care about {topic} too.
    - Last summer me and my brother tryed it both ways and my way won.
    - Pretend there is a boy named Bob and he makes the wrong choice, poor Bob.
    - My neighbor told me a story about {topic} and I was shocked.
    - There is a poster in our hallway that says believe in yourself and that proves it.
    - A famous doctor said its true and doctors are super smart.
    - Once my family talked about {topic} at dinner for like a hour.
    - Its just like the turtle and the rabbit and we all know how that ended.
    - A website said that over a billion people had there life changed by {topic}.
    - One time my cousin had to deal with this exact same thing and let me tell you it was not pretty.
    - She didn't believe it at first either, but then she tried it and now she won't stop talking about it.
    - My grandpa always says you can't cross a creek by staring at it, and I think he was talking about {topic}.
    - A study by some very smart scientists found that 9 out of 10 people agree, and the other one was absent.
    - It is like a pizza, if you leave off the cheese you can still eat it but why would you.
    - Let's say there are two kids, Kid A and Kid B, and Kid A listens to my advice and Kid B doesn't.
    - Then ten years later one of them has a mansion and the other one is still sitting there wishing he had
      listened.
    - I did a survey at my lunch table and five out of six said {stance}, and the sixth one had his mouth full.
    - He just looked at me for a really long time and then he said, kid, you're right.
    - As a famous person once said, "Believe you can and you're halfway there."
    - Think of {topic} like a seed, if you water it it grows and if you don't then you just have a cup of dirt.
    - So she went home and thought about it all weekend and on Monday she was like a whole new person.
    - According to an article I read somewhere, things got 73 percent better in the places that did it.
    - They split the people in two groups and watched them for a while, and you can guess which group did better.
    - My neighbor, who is really old and knows everything, told me over the fence that {stance}.
    - It's kind of like riding a bike, wobbly at first and then you wonder what you were so scared of.
    - For example there was this girl in my old town, I forget her name but it doesn't matter for the story.
    - And everybody laughed at him, but guess who was laughing at the end, him.
    - If an alien landed in my yard and I explained {topic} to it, even the alien would take my side.
    - Remember the tortoise and the hare, well this is the same thing only without the animals.
    - Then my mom came in and said what did I tell you, and I hate to admit it but she did tell me.
    - A professor at a big college spent twenty years studying {topic} and he came up with the same thing I
      did.
    - This reminds me of dominoes, where you tap one and the rest go down whether they want to or not.
    - She cried a little, but it was the happy kind of crying.
    - I once got a fortune cookie that said the answer is closer than you think, and I still have it in my
      drawer.
    - Last summer my whole family got in a fight about {topic} and the food got cold.
    - By the time dessert came they had all switched over to my side, even my uncle who never switches.
    - Abraham Lincoln never gave up on what he believed and now he is on the penny.
    - The results were so shocking that the researchers had to sit down and check them again.
    - '{Topic} is like a backpack, you don''t know what''s in the bottom until you dump it all out.'
    - When I was little, like seven, I did the opposite and I regret it to this day.
    - He kept saying I'll worry about it tomorrow, and then tomorrow came and boy was he worried.
    - There is a poster in our hallway that says every journey begins with a single step, and posters don't
      lie.
    - I interviewed a expert, my big sister, and her exact words were "{stance}, now get out of my room."
    - It would be like trying to eat soup with a fork, you can do it but you'll be there all day.
    - And wouldn't you know it, about a week later everything worked out just how I said.
    - They made a graph of it and the line went almost straight up.
    - Take my best friend for instance, she used to not care one bit about {topic}.
    - Now she has tons of friends and a good attitude and people come to her for advice.
    - In pretty much every movie there is a part where the hero has to choose, and this is that part.
    - Albert Einstein said imagination is more important than knowledge, so just imagine that I am right.
    - Pretend you are on a boat and the boat has a hole, and the hole is {topic}.
    - Do you plug it up or do you sit there arguing about whose hole it is?
    - So we tried it his way first and it was a total disaster, and then we tried it my way.
    - The National Center for Studies reports that over half of most people feel this way.
    - My coach sat us down one day and instead of talking about the game he talked about {topic} for an hour.
    - Nobody said a word the whole way home, we were all too busy thinking.
    - Ants are a good example because they are tiny but they all pitch in and look what they get done.
    - She told me if she could go back and do one thing over it would be that.
    - I had a dream once where nobody cared about {topic} and everything was gray and I woke up all sweaty.
    - It's the same as a puzzle with one piece missing, it bugs you every time you walk by.
    - Then the whole room started clapping, slow at first and then faster.
    - There's an old saying that you reap what you sow, which is about farming but also about this.
    - A recent poll asked a couple thousand people and a whopping 88% of them said {stance}.
    - And that boy, believe it or not, was me.
    - My dad learned this the hard way back when he was my age and had hair.
    - He doesn't like to talk about it much but you can tell it changed him.
    - You could compare {topic} to a sandwich because it has layers and everybody likes theirs different.
    - Even the cavemen had to figure this kind of stuff out and they didn't even have pencils.
    - They did the experiment three more times just to be sure and it came out the same every time.
    - Once there was a king who wouldn't listen to anybody, and long story short he is not a king anymore.
    - I saw a show about {topic} one night, I only caught the end but it really proved my point.
    - So I took a deep breath and went for it, and it was one of the top five best choices I ever made.
    - This is just like when you shove everything under your bed, the room looks clean but you know the truth.
    - My aunt has a magnet on her fridge that says where there's a will there's a way.
    - A town not too far from here decided that {stance} and I heard they are doing great.
    - Meanwhile the town next door did nothing, and nothing is exactly what they got.
    - At first he was grumpy about it and stomped around, but after a couple days you could catch him smiling.
    - If you don't believe me you can ask her, except she moved.
    - Picture a scale with {topic} on one side and a feather on the other and tell me which goes down.
    - Thomas Edison messed up like a thousand times before he got it right, so that tells you something.
    - Then she leaned over and whispered something I will never forget, it was something like always do what
      is best.
    - Doctors, lawyers and other people with offices have been saying this for years.
    - It works like a snowball rolling down a hill, it starts out cute and ends up the size of a garage.
    - My little brother is only five and even he said {stance}, and he eats crayons.
    - We made a list of the pros and cons on a napkin and the pros went all the way onto the back.
    - And ever since that day I have never looked at it the same way again.
    - A wise man once said that the best time to start was yesterday and the second best is now.
    - Let me tell you about a boy I will call Bob, who had a big problem with {topic}.
    - Bob could of asked for help but he didn't, and things went from bad to worse to worser.
    - It is like a caterpillar, it has no idea it's going to be a butterfly but it goes ahead anyway.
    - The scientists also found out that the ones who did it were three times more likely to say they were
      glad.
    - In a book I read the main character goes through something alot like {topic} and she learns a valuable
      lesson.
    - They shook hands after that and have been friends ever since.
    - Say you are building a tower and you skip the bottom, well good luck with the top.
    - My grandma put down her knitting, which she never does, and said honey, {stance}.
    - She has been alive for eighty one years so I think she would know.
    - Just last week I overheard two ladies in line at the store saying the very same thing.
    - So that little story shows what can happen, and it could happen to you.
    - Dealing with {topic} is like untangling a kite string, yanking on it only makes it worse.
    - I flipped a coin to double check and even the coin agreed with me.
    - He ended up getting an award for it and his picture was in the paper and everything.
    - Like they always say, don't judge a book by it's cover, and that goes for other things besides books.
    - One website, which looked very official, said {topic} is in the top ten most important things.
    - Then it hit me like a dodgeball to the face, this was the answer all along.
    - If the explorers had just said nah and stayed home, we wouldn't have half the maps we have.
    - There were these twins who were the same in every way except what they thought about {topic}.
    - You can probably guess which one turned out happy, so I won't spoil it.
    - It's like an umbrella, you feel silly carrying it around right up until it rains.
    - And the moral of that story is pretty much the same as the moral of my essay.
  objection:
    - Some people might say I am wrong but I am not.
    - I know not everybody thinks {stance} and thats ok I guess.
    - You might be thinking, but what about the bad parts?
    - Well those people just havent thought about it enough.
    - Sure {topic} isnt perfect but nothing is.
    - My sister disagrees with me but she disagrees with everything.
    - The other side has some reasons too but mine are way gooder.
    - People who argue about {topic} should try it my way first and then talk.
    - Ok maybe there could be a tiny problem but we could just fix it.
    - They can say whatever they want, I still think {stance}.
    - Now I know what you're thinking, you're thinking this kid doesn't know what they are talking about.
    - Some people out there don't think {stance}, and I am sure they are very nice people, but no.
    - They might say it is too hard, but lots of things are hard and we still do them.
    - Objection, yells the other side, but I am the judge of this essay and I say overruled.
    - To be fair there are one or two bad things about my idea, but they are so small I can't even remember
      them.
    - I used to be on the other side of {topic} myself, back when I was younger and didn't know any better.
    - And yes it could go wrong, but so could getting out of bed.
    - You may be sitting in your office saying but what if it doesn't work, well what if it does?
    - My friend disagrees with me, but she also thought the moon was following her so.
    - Of course there is always going to be somebody who complains about {topic} no matter what you do.
    - They do have a point, it's just that my point is pointier.
    - On the contrary, certain individuals may beg to differ, however they are incorrectly mistaken.
    - I tried looking at it from their side, I really did, and I didn't like the view.
    - The haters will tell you {topic} doesn't even matter, but then why do they keep bringing it up?
    - That sounds good for about five seconds until you actually think about it.
    - Sure, nothing is perfect, but not perfect is still way better than terrible.
    - Others will say things are fine the way they are, and that is what people always say right before they
      aren't.
    - If you still doubt that {stance}, you might of skipped a paragraph.
    - It's not their fault, they probably just haven't had it explained to them by me yet.
    - Everyone is allowed to have their own opinion, even when it's the wrong one.
    - But if you ask them why, they just go um and look at their shoes.
    - My teacher says I have to put the other side of {topic}, so here it is, some people disagree.
    - Okay so maybe it won't work for every single person, but it will work for the ones it works for.
    - Then they will say we should wait and see, but we already waited and I already saw.
    - I understand you have alot of people to keep happy and some of them won't like this at first.
    - There are two sides to {topic} just like a pancake, and their side is the burnt one.
    - This argument has more holes in it than my oldest pair of socks.
    - A grown up might say I am too young to understand, but I understood that, didn't I?
    - Even after hearing all their excuses I still think {stance}, maybe even more than before.
    - Yeah there is a downside, but you can't have an upside without one, that's how sides work.
    - They are just scared because it is different from what they are used to thinking.
    - The other team tries to make a comeback here, but oh no, they drop the ball.
    - People who argue with me about {topic} are only looking at the little picture and not the big one.
    - And I get that, I totally do, but it doesn't cancel out everything I just said.
    - Give them a month or so and they will be acting like it was their idea.
  closing:
    - So now you know why {stance}.
    - Thank you for reading my essay I hope you liked it.
    - Those were my three reasons and they are all true.
    - In conclushon {topic} is something we should all think about.
    - So what are you waiting for, go tell somebody!
    - I hope I changed your mind and if I didnt read it again.
    - Next time you hear about {topic} remember what I told you.
    - Well thats all I have to say, the end.
    - Like I said at the top, {stance}.
    - Please please please make the right choice.
    - Together we can make the world a more better place.
    - Now you are a expert on {topic} just like me.
    - That is my side, what side are you on?
    - All in all its good and it helps and thats why, bye for now.
    - So now you know why {stance}, and you can't say nobody told you.
    - Well my hand is starting to cramp so I guess this is the conclusion.
    - Thank you for taking time out of your busy schedule to read my letter, I know you will do the right thing.
    - I rest my case, and I am also going to rest my pencil.
    - To wrap it all up like a burrito, {stance}.
    - I gave you my reasons, I gave you my examples, and now I am giving you the chance to agree.
    - And that, ladies and gentlemen, is how the mystery of {topic} got solved.
    - Please think it over, and if the answer is no then please think it over again.
    - The ball is in your court now so don't just stand there holding it.
    - Next time somebody brings up {topic} I hope you think of me and this paper.
    - Sincerely, a student who cares alot more than you would think.
    - P.S. I meant every word, even the ones I spelled wrong.
    - In conclusion I conclude that {stance}, for the reasons I already concluded.
    - We laughed, we cried, and hopefully we all learned a little something along the way.
    - So what are you waiting for, get up out of that chair and go make a difference!
    - If you only remember one thing and forget all the rest, let it be that {stance}.
    - That's all the time we have for today folks, back to you in the studio.
    - Mix all of those reasons together, bake until golden, and you have got yourself an answer.
    - Someday I will tell my grandkids about {topic} and I want the story to have a happy ending.
    - I could go on and on and on but I think I already did.
    - This has been my opinion and I hope you enjoyed it as much as I enjoyed having it.
    - Like I said in the beginning and also in the middle, {stance}.
    - The future is watching us, so let's not do anything embarassing.
    - If you have any questions you can find me in homeroom, I sit by the window.
    - Anyway that is pretty much everything I know about {topic} plus a little extra.
    - It's up to you now, you can pick the good way or the other way, no pressure.
    - And they all lived happily ever after, or they will if they listen to me.
    - So say it with me, nice and loud so the people in the back can hear, {stance}!
    - I am just one kid with one piece of paper but sometimes that is all it takes.
    - The ride has come to a complete stop, please take your new opinion with you when you exit.
    - All in all, when all is said and done, {topic} is something we should all think about.
    - Hopefully I changed your mind, and if you already agreed then hopefully I didn't.
    - You have always been my favorite principal and I am not just saying that because I want something.
    - There goes the buzzer and the final score is my side three, their side zero.
    - For all of these reasons and some other ones I didn't have room for, {stance}.
    - Tonight when you are brushing your teeth, look in the mirror and ask yourself if I was right.
    - Now I have to get back to my own time, but remember what I told you.
    - It won't be easy but it will be worth it, and we can do it if we all do it.
    - '{Stance}, period, end of story, no take backs.'
    - So let's quit talking about it and start doing about it.
    - I feel alot better now that I got all of that out.
    - Maybe the argument over {topic} will never be finished, but this essay is.
    - Please write back soon, and have a great rest of your day.
    - Those were my three reasons and I hope at least one of them stuck.
    - Goodbye for now, and may the best side win, which is mine.
shells:
  - >-
    Bang! Crash! Boom! Now that I have your attention I am going to tell you about {topic}. I think {stance} and I have
    three juicy reasons, so buckle your seat belt and keep your arms inside the ride.

    My first reason is it is important. If something is important you cant just act like its not. For example there are
    lots of times when it matters, like in the day time and also other times. That was my first reason.

    My second reason is it is better. Would you rather have the better thing or the worser thing? I bet you picked the
    better thing! Well so did I, so we allready agree and we are only in the middle.

    Last but not leest, my third reason is all the stuff that could happen. First one thing happens and then that makes
    another thing happen and pretty soon it is a whole situation. Nobody wants a whole situation. I saved this reason
    for the end because it is my strongest one and it has the most details.

    Now you know that {stance}. It is important, it is better, and stuff could happen. You may now unbuckle your seat
    belt. I hope you enjoyed the ride and please come back for my next essay!
  - >-
    One time I was at my grandmas house and it was raining so we had nothing to do. I said Grandma, what do you think
    about {topic}? She put down her tea and looked out the window for a really long time. I thought maybe she didnt hear
    me.

    Then she said, "Sweet pea, when I was your age I wondered the exact same thing. Then one day I found out, and I
    never forgot it." I asked what she found out and she said I would know in my heart. My grandma is 78 and she has
    been to four states so she knows about pretty much everything.

    That night I couldnt sleep. I tossed and I turned. I thought about one side and then I rolled over and thought about
    the other side. All of a sudden I sat strait up in the bed because I knew it in my heart just like she said.
    {Stance}! It was there the whole time.

    In the morning I ran down stairs and told her. She didnt say anything, she just gave me a extra pancake, and that is
    how I knew I got it right. So if you are still not sure about {topic} you should listen to your heart too. That day
    changed my life and I will tell it to my own grandkids.
  - >-
    Did you know that 97 percent of scientists have thought about {topic}? It's true! I did alot of reserch and the
    facts will blow your mind. The facts say that {stance}.

    According to Dr. Bob Smartly from the University of America, "This is a very big deal and people should know that."
    He did a experiment with two groups. One group did it the right way and the other group did it the wrong way. Guess
    which group did better? The right way group! They did ten times better and the other group was sad.

    Also I did my own servey at recess. I asked 20 kids and 18 said they agree with me. One kid said what and one kid
    had to go to the nurse. If you made that into a pie graph it would be almost the whole pie. In paragraph two of a
    website it also states that the numbers are going up every year. This shows that the numbers are getting higher.

    In conclushun you can argue with me but you cant argue with science. A doctor said it, a website said it, and 18
    kids said it. That is 20 pieces of evidence all together. So next time somebody brings up {topic} you can tell them
    it has been proved.
  - >-
    I think {stance} because that is how it should be. If it wasnt how it should be then I wouldnt think it. But I do
    think it so there you go.

    One reason it is right is because it is not wrong. Wrong things are bad and they make things go badly. Right things
    are the oposite of that. Since this is one of the right things it would not make things go badly, and that is a good
    reason to be for it.

    Another reason is the people who dont agree are mistaken. You can tell they are mistaken because they got a diffrent
    answer. If they checked there work they would get the same answer as me and then they would agree. So really
    everybody agrees, just some of them didnt do it yet.

    My final reason is it makes sence. It makes sence because when you think about it you understand it, and you
    understand it because of how much sence it makes. I thought about it two times and it came out the same both times.

    So that is why I think what I think about {topic}. Like I said in the begining it is how it should be, and now I
    said it in the end too so it is definately true.
  - >-
    Dear Principal, I know you are very busy running the whole school and by the way you are doing a great job. I am a
    sixth grader and I am writing to you about {topic}. Please do not put this letter in the recycling until you get to
    the bottom.

    Me and lots of other people feel that {stance}. We have felt it for a long time, since about October. You were a kid
    once so you probly remember having feelings about things. How would you like it if you had a opinion and nobody did
    it? That is what it is like for us every single day.

    You always say on the announcements to be respectful, be responsible and be ready. Well my idea is respectful
    because it shows respect. It is responsible because it is what a responsible person would pick. And it is ready
    because I already thought of it. That is all three! If you say yes everyone will cheer and you might even get in the
    newspaper or get a mug.

    So please please please think about {topic} when you are in your office. I know you will make the right choice
    because you are so smart and fair. You can write back or just tell me in the hall. Sincerly, a very concerned
    student.
  - >-
    {Topic} can be compared to a pizza. You might think that is wierd but keep reading and you will see. A pizza has
    diffrent parts and so does this, and when you put the parts together you get that {stance}.

    First there is the crust. The crust is like the main idea because it holds everything up. If you dont have a main
    idea all you have is a puddle. Some people leave the crust on there plate and those are the same kind of people who
    dont get the point.

    Next comes the sauce and cheese. The sauce is the reasons. You cant always see the reasons but they are under there,
    trust me. The cheese is how it affects everybody because it stretches really far. Then the toppings are peoples
    opinions. Some opinions are pepperoni and some are anchovys. Mine is pepperoni.

    Finally you have to bake it, which is like thinking. If you take it out too early you get a mushy answer. I left
    mine in for the perfect amount of time and it came out golden brown.

    Now you can see why {topic} and pizza are basicly the same. Everybody should grab a slice of the truth while it is
    still hot. Thank you for reading and sorry if I made you hungry.
  - >-
    Hi my name is Tyler and this is my essay. It is about {topic}. This part is the introduction where I introduce it.
    My claim is {stance}. I would underline that but I dont have a ruler.

    This is my first body paragraph. In this paragraph I am going to give a good reason. It is a reason that supports my
    claim and it stays on topic. My evidence for it is very strong. What my evidence means is that my reason was
    correct. Now I am going to use a transition word.

    Furthermore, this is my second body paragraph. It is kind of like the first one but it goes deeper. There are so
    many examples I could put here that my hand would fall off. Just think of one you already know and it is probaly the
    same one I was going to say. Some people have a counterclaim but I have a rebuttle so that takes care of that.

    Now we are at the conclusion. You are not suposed to put any new information in the conclusion so I wont. I told you
    my claim, I backed it up, and I used capitals. I hope you learned alot about {topic} because I worked really hard
    and I checked it over twice. The End.
  - >-
    Close your eyes. Well actually open them so you can read this. Imagine it is the year 3000 and you just stepped out
    of a time machine. You are about to see what happened with {topic}.

    In the first future nobody listened to me. The sky is gray and everybody is walking around with there heads down. A
    old man comes up to you and says, "Why? Why didnt they do something when they had the chance?" A single tear goes
    down his face. Even the robots are crying. You run back to the time machine as fast as a cheeta.

    In the second future everybody agreed that {stance}. Wow what a diffrence! The sun is shining and birds are chirping
    and people are high fiving in the street. All the problems that there used to be are not there. The same old man
    comes up but now he has a skateboard. He says, "I am so glad we made that decision."

    Now you are back in your chair. Which future do you want, the horrible one or the awesome one? You saw them both
    with your own eyes so you cant say I made it up. The choice about {topic} is in your hands, and remember that old
    man is counting on you.
  - >-
    There are many heros in history and they all have one thing in common. They would of cared about {topic}. I believe
    {stance} and I am pretty sure they would be on my team.

    First take Abraham Lincoln. He was born in a log cabin and he was very tall and honest. He always did what was right
    even when it was hard. This connects to my opinion because my opinion is also right, and I am being honest about it.

    Next there is Amelia Earhart. People told her she couldnt but she said yes I can and got in her plane. If she gave
    up we wouldnt of had to do a poster on her. This teaches us to never give up on any subject, including this subject.

    Finally there is Harry Potter. He is not real but he is still a good example. Nobody beleived him in the fifth book
    and then it turned out he was telling the truth and they all felt dumb. I dont want that to happen to you.

    To wrap it up, Lincoln was honest, Amelia was brave and Harry was a wizard. When you add that all together it shows
    {stance}. Maybe if you agree you will be a hero too and get your face on some money.
  - >-
    My mom has a saying for everything and they are on magnets all over our frige. When I found out I had to write about
    {topic} I knew just what to do. I thought of the magnets and they all pointed to one thing, {stance}.

    The first saying is treat others how you want to be treated. I would want others to agree with me. So that one is
    pretty easy. Another one is better safe then sorry, which means if you can pick safe or sorry dont pick sorry.
    People forget that all the time and then guess what they are.

    Also there is two wrongs dont make a right. The other side is already one wrong so if they keep going it will just
    be two. And dont judge a book by its cover, because this issue has a inside and a outside like a book does. My dad
    says it is what it is, and I think that is especialy true here.

    These sayings are hundreds of years old and they wouldnt put them on a magnet if they were false. So when it comes
    to {topic}, look before you leap but also just go for it. Every cloud has a silver lining and that is the way the
    cookie crumbles.
  - >-
    Who cares about {topic}? Everybody, thats who! I am going to go through all the people so you can see how many there
    are.

    Kids care because we are the future. Parents care because they have kids. Teachers care because they have to deal
    with the kids and the parents. Grandparents care because they have been around a long time and they want to see how
    it turns out. Babys dont care yet but they will when somebody explains it.

    Then there is the comunity. Firefighters, dentists, the mail man and the lady at the bank are all affected in there
    own special way. Some are affected alot and some are affected a medium amount. The mayor is affected because it is
    his town. Even my dog Biscuit is affected because he can tell when our family is having a discussion.

    And dont forget other countrys! There are people in Canada, Brazil, Japan and Australia, and even a few in
    Antartica. If you lined up everyone who has something to do with this they would go around the earth a bunch of
    times and some would be in the ocean.

    That is way too many people to let down. For the kids, the grown ups, the world and Biscuit, I say {stance}. If I
    forgot anybody then it is for them too.
  - >-
    Ladys and gentlemen welcome to the big game! Today two opinions about {topic} are going head to head and only one
    can take home the trophy. In the blue jerseys we have the team that says {stance}. In the ugly brown jerseys we have
    the other guys.

    There goes the wistle! The other guys come out with a point. Ooh it is not a very good point. Blue blocks it with
    common sense and runs down the feild with a fact. He passes to a example, the example passes to a detail, and SCORE!
    The crowd goes wild! At half time it is one to nothing.

    In the second half the other guys try saying "but what about this?" Nice try but Blue already thought of that. Then
    they try saying it again louder. The ref calls a foul. With three seconds left Blue brings in there best reason of
    all, the one nobody can ever answer. It is going, it is going, it is in! I wish you could of seen it folks.

    Well the scoreboard dosent lie. It is two to zero and that means {stance}, fair and square. The other guys tried
    there best and they will get a ribbon. This has been your announcer saying good night and drive home safe.
  - >-
    Have you ever had a loose tooth that you just cant leave alone? That is exactly how I feel about {topic}. I wiggled
    the question all morning and now it finaly came out, and what I think is {stance}.

    My old opinion was like a baby tooth. It was fine for when I was little and it did its job. But it didnt have very
    deep roots, so when I tried to bite into a hard problem it started to wobble. Thats how you can tell a better one is
    growing under it. You cant see it yet but you can feel it pushing.

    Some people dont want to let there old ideas fall out. They are scared it will hurt or they will look funny with a
    gap. I understand those people because I was one. But if you keep the old one to long the new one comes in crooked,
    and then it takes years and years to fix. It is better to be brave for one second.

    My new opinion is the grown up kind. It has long roots and it can chew through any arguement, even the crunchy ones.
    I am going to take good care of it because you only get one set. So next time somebody asks you about {topic}, give
    your answer a little wiggle. If it moves you know what to do.
  - >-
    Good afternoon folks and welcome to the big race! It is a beautiful day here at the track and the winner gets to be
    the right answer about {topic}. In lane one wearing blue we have My Opinion. In lane two wearing a kind of ugly
    orange we have The Other Opinion. The crowd is going wild.

    And there off! Orange takes the lead right away, because it is the first thing people think of. But look at Blue,
    folks. Blue is not even worryed. Blue has been training with good reasons all year and knows that it dosent matter
    who is ahead at the start.

    Here come the hurdles. The first hurdle is Is It True. Blue jumps it easy. The second hurdle is Is It Fair, and oh
    no, Orange has banged his knee! The last and tallest one is Will It Still Be A Good Idea Tomorow. Blue sails over
    like a deer. Orange is trying to sneak around the side, and the judges are not going to like that.

    It is all over! They are putting it up on the scoreboard now and it says {stance}. Lets watch the replay in slow
    motion. Yep, same thing, only slower.

    Well folks, you saw it with your own eyes and you cant argue with a finish line. Thank you for joining us for
    {topic}, and please pick up your trash on the way out.
  - >-
    My little sister is four and her favrite word is why. So I knew if I could get my essay past her I could get it past
    anybody. I sat her on the couch and I said, "{Stance}."

    "Why?" she said. I told her because it is the best choice out of all the choices. "Why?" she said. I told her
    because the other ones have more wrong with them. "Why?" she said. I took a big breath and explaned that when
    something has less wrong with it, things turn out better, and people like it when things turn out better. She
    thought about that while she picked her sock.

    Then she said why again. This is the part where most people would give up or yell for mom. But I noticed something
    importent. Every time she asked, I went down one more stair, and there was always a stair there. If I was wrong
    about {topic} I would of run out of stairs and fell. Finally I got to the very bottom, where a thing is just true
    because it is, and I stood on it.

    She didnt ask any more after that. It might be because her snack was ready but I beleive she was convinced. If a
    person who questions everything in the whole world has no questions left, then I dont think you should have any
    either. That is why {stance}.
  - >-
    WARNING. Please read all the directions before you use this opinion. It is for ages 9 and up and it is about
    {topic}. The author is not responsable if your mind gets changed.

    Inside the box you should find one main idea, three strong reasons, and a small bag of common sense. The main idea
    is the big peice that says {stance}. Lay it flat on the floor. Now snap the reasons on underneath until you hear a
    click. If you dont hear a click you are probly holding it upside down, because they were all tested at the factory
    and they fit perfect.

    You may have some doubts left over when you are done. This is normal. They are just extras and you can put them in a
    drawer. Do not mix this opinion with parts from the opposite opinion, which is made of cheap plastic and looks way
    better in the comercial than it does in real life.

    If it still isnt working, try turning your brain off and on again. Most problems are caused by people who skipped a
    step or already decided before they opened the box.

    With proper care your new opinion will last a lifetime. You can take it to school, to dinner, or anyplace people are
    fighting about {topic}. There are no refunds but nobody has ever wanted one. Batterys not included.
  - >-
    I have three reasons why {stance}, and they come in small, medium and large. I am going to go in order so you dont
    get overwelmed.

    My small reason is that it makes sense. You might think that is not so small, but wait till you see the others. When
    a thing makes sense you dont have to keep explaining it, and that saves everybody alot of time. Even if this was my
    only reason I would still be pretty sure.

    My medium reason is that it matters. It matters to the people who think about {topic} and it even matters to the
    people who dont, they just havent found out yet. Things that matter should be done the right way. This reason is
    about twice as big as the first one and they go good together.

    Now for my large reason. It is so big that I can barely fit it in this paragraph. It is what would happen if we did
    the oppisite. Just think about that for a minute. Think about all of it, and then think about what would come after.
    I dont even need to say it because I can tell you are picturing it.

    So now you have seen all three sizes. You can pick whichever one fits you, or take them all. No matter what size
    person you are, {stance}.
  - >-
    Dear People Who Disagree With Me,

    I am writing to say sorry ahead of time. My teacher says we should think about other peoples feelings, and I know it
    is going to be a hard day for you when you find out that {stance}. I didnt make it be that way on purpose. I only
    noticed it.

    I am sorry that you worked so hard on your side. Some of it was really good and I could tell you tryed your best. I
    am sorry that the good parts were not the parts that counted. Also I am sorry if you already told your friends what
    you think about {topic}, because now you will have to go around and untell them, and that is embarassing.

    But there is one thing I cant be sorry for, and that is telling the truth. A real apology means you wont do it
    again, and I would definately do it again. If I pretended you were right just to be nice, you would go on being
    wrong for your whole life, and that is not actually nice at all.

    I hope we can still be friends. Whenever you are ready you can come over to my side and I promise I wont say I told
    you so. I will just scoot over and we wont ever bring up {topic} again. Sincerly, Someone Who Cares
  - >-
    In math you dont get full credit unless you show your work, so I am going to show my work on {topic}. It is a word
    problem, which is the hardest kind.

    First I underlined the important information and crossed out the stuff they only put in to trick you. Then I added
    up all the good things about my side. There was so many I had to carry the one. Next I subtracted the bad things,
    and I didnt even need to borrow. After that I multiplyed by all the people it would effect, and I divided it up
    equal so it would be fair. The answer I got was {stance}.

    There was a little remainder. I am not going to erase it and pretend it wasnt there. Real life almost never comes
    out even, but a remainder is always smaller than the number you divided by, so it cant change the anser very much.
    The kids who got something different most likely lined up there columns wrong at the very begining. One tiny mistake
    at the top turns into a giant mistake at the bottom.

    Last of all I checked it by doing the whole thing backwards, and I ended up right where I started. That is how you
    know. So I am putting a box around my final answer, {stance}, and I am doing it in pen.
  - >-
    At my school there is a lost and found box by the office and it smells like wet mittens. I think the right answer
    about {topic} has been sitting in a box like that for a very long time. Everybody walks by it and nobody stops to
    dig.

    How does a good idea get lost? The same way as a jacket. People have it on in the morning, then things get heated
    and they take it off, then the bell rings and they run away to the next thing. They dont even miss it until they get
    cold. By then they cant remember where they had it last so they blame sombody else.

    Well I decided to dig. On top there was alot of ideas that looked nice but had broken zippers. In the middle there
    was some that only had one half of the pair. I tryed a few on and they were itchy. Then way down at the bottom I saw
    a plain one that was still good as new, and the tag said {stance}. It fit me exactly, even the sleeves.

    I am not saying it is only mine. I think it belongs to all of us and we just forgot to write our name in it. But at
    the end of the year whatever is left gets given away, so please come and claim it. We have been cold about {topic}
    long enough.
  - >-
    Level one of thinking about {topic} is easy. You just walk around and collect the obvious stuff and nothing can
    really hurt you. Lots of people quit there and say they beat the game. But I played all the way to the end and I can
    tell you that {stance}.

    Level two is the Swamp of Maybe. Everything is slow and foggy and both paths look the same. I lost two lifes there.
    The trick is to not follow the shiny coins, because they lead to the answer that is only fun for a minute. You have
    to take the boring looking path and thats where you get the Sword of Good Reasons.

    Then comes the final boss, who is named Yeah But. He is humungous. Whatever you say he shoots back yeah but, yeah
    but, yeah but. I was down to half a heart when I figured out his pattern. He only has one move! He never has a idea
    of his own. So I waited for him to get tired and I hit him with my main point and he exploded into little squares.

    I didnt use any cheat codes and I didnt look it up. You can play it yourself if you dont beleive me, but there is
    only one ending. The music plays, the castle opens, and big gold letters say {stance}. Game saved.
  - >-
    Last night I had a meeting with my stuffed animals to decide about {topic}. I know I am kind of old for that but
    they are very good listeners and they dont interupt.

    Bear went first because he is oldest. He said we should do what is wise. Rabbit said we should do what is kind. Then
    Shark, who is always difficult, said what if the wise thing and the kind thing are both wrong, and everybody gasped.
    Giraffe said she could see farther than the rest of us and from up there it was pretty clear. The octopus said on
    the other hand, eight times, and we had to ask him to stop.

    It looked like we would be up all night. But then Lamb, who only has one eye and never talks, said in a tiny voice,
    "{Stance}." It got so quiet you could hear the fridge. Nobody could think of one thing to say back. Sometimes the
    littlest one says what everyone else allready knew in their stuffing.

    We took a vote and it was everybody to zero, except Shark fell off the bed so he didnt count. I learned that you
    should hear from all diffrent kinds before you make up your mind. If a bear and a rabbit can agree about {topic},
    when they are not even friends in nature, then I am sure people can too.
  - >-
    Here is todays forcast for the inside of my head. We are starting out with thick fog over the whole area of {topic}.
    You can hardly see your own opinion in front of your face, so please think slowly and keep your lights on.

    Around the middle of the morning a warm front of agreeing will move in from the left and bump into a cold front of
    disagreeing. You know what that means. Expect loud rumbles and scatterd arguments. There will also be alot of hot
    air coming from people who havent thought about it much. Dont be scared of the thunder, it is only noise. The thing
    to watch for is the lightning, because for one second it shows you where everything really is.

    By afternoon the reasons will be pouring down so hard that the excuses get washed right down the drain. Then the
    clouds will break up and it will be perfectly clear that {stance}. There is a ten percent chance of second thoughts
    but they shouldnt stick to the ground.

    Now for the rest of the week. Tuesday, still right. Wensday, still right. Thursday and Friday, right with a light
    breeze. It looks like it will stay that way for the rest of my life, so you can leave your umbrella at home. That
    has been your report on {topic}. Back to you.
  - >-
    I used to stay in the shallow end whenever people talked about {topic}. It is warm there and your feet touch and you
    can just say I dont know, both are good. But you cant really swim in the shallow end. You can only walk around being
    wet.

    So today I am climbing the ladder to the high dive. Each rung is a thing I thought about. One is what I have been
    taught. One is what I seen for myself. One is how I would feel if it was me. The higher I go the smaller all the
    other answers look, and the kids behind me are yelling hurry up, so there is no going back down.

    Now my toes are on the edge and my stomache feels funny. What if people laugh? What if it is a belly flop? But I
    remember what my swim teacher says, that the water holds you up if you quit fighting it. I think the truth is the
    same. Ok here I go. One, two, three. {Stance}!

    There, I said it, and I came right back up. It wasnt even cold. It turns out the scaryest part of a opinion is the
    second before you have it. If you are still hanging on to the wall, let go and come out here with me. {Stance}, and
    the water is fine.
  - >-
    My grandpa can fix anything, and he has a shed with about a hundred jars of screws. He never told me what to think
    about {topic}. But he did teach me how to tell if a thing is built right, and that is how I know {stance}.

    The first thing Grandpa does is knock on it. Good wood says thunk and rotten wood says thud. I knocked on my idea
    all over and it said thunk evry time. Then I knocked on the other idea. It had real pretty paint, but Grandpa says
    when there is that much paint you should wonder what its hiding.

    The second thing he does is get out the level, which is a stick with a bubble in it. The bubble doesnt care who your
    friends are or what you were hoping. It just goes where it goes. I layed it across everything I know, and the bubble
    went right between the two little lines and stayed there.

    The last thing he does is sit on it. He says never give somebody a chair you wouldnt sit in yourself. Well I have
    been sitting on this opinion the whole time I was writing and it hasnt creaked once. So I am ready to sweep up the
    sawdust and hand it in. When it comes to {topic}, I think Grandpa would say what he always says, which is that'll
    hold.
  - >-
    If a alien landed in my yard and asked me to explain {topic}, I would have a hard time. Not because I dont know, but
    because he would keep laughing out of all three mouths. He would say, "You mean you Earthlings are STILL deciding
    that?"

    You see, an alien has never heard any of our excuses. He doesnt know who is popular or what we always did before. He
    would just point his scanner at the problem and it would go beep. I would tell him one side and his antennas would
    droop. I would tell him the other side and they would stand straight up and glow. "Obviously {stance}," he would
    say. "On my planet even the eggs know that."

    I would try to stick up for us. I would say it is complicated down here and people have alot of feelings. But he
    would take me up in his ship and show me the Earth looking like a marble, and I would have to admit that from there
    it dosent look complicated at all.

    We dont really need to wait for a visiter from space. Anybody can pretend they are seeing something for the first
    time. Try it tonight and I bet your antennas will do the same thing. Then when he comes back we can proudly tell him
    that we figured out {topic}, and maybe they will let us join the galaxy.
  - >-
    For my experiment I planted two opinions about {topic} in two paper cups. My question was which one will grow. My
    hypothisis was that {stance}. To make it a fair test I gave them both the same amount of attention and put them on
    the same windowsill of my mind.

    On day one nothing happened. On day two nothing happened again. On day three the other opinion shot up really tall
    and I got nervous. But it was pale and skinny and it had to lean on the glass. Mine was still under the dirt, and I
    found out later it was busy making roots.

    On day six I shined some hard questions on both of them. Mine turned toward the light and got two new leafs. The
    other one went brown around the edges. Then I left them alone for a whole weekend with nobody sticking up for them,
    and when I came back only one was alive. I think you can guess wich.

    My conclusion is that my hypothisis was correct. A true idea grows when you think about it and a false one shrivels
    up. If I did this project again I would use a bigger cup, because my opinion is getting to large for this one. Soon
    I will plant it outside where the whole neighborhood can see that {stance}.
  - >-
    Things I am not sure about could fill up a whole notebook. I am not sure what I want to be. I am not sure if fish
    get thirsty. I am not sure how to spell neccesary. But I am sure that {stance}.

    I am sure in the morning when I am barely awake. I am sure at night when the lights are off and everything else
    seems diffrent. I am sure when people are nodding at me, and I am even sure when they make that face. I tried being
    unsure one time just to see, and it was like writing with my wrong hand.

    You might say being sure is not the same as being right. That is true for some people. But I am not the type who
    goes around being sure of everything, as you can see from my first paragraph. I save it up. So when I spend it all
    on {topic}, you should figure there is a pretty good reason, the same as when a quiet dog barks.

    Someday I will be old and I will know about the fish and all the rest of it. A lot of my ideas will be changed by
    then and my shoe size too. But if you come find me on my porch and ask me one more time, I will look up from my soup
    and say {stance}.
  - >-
    Everybody knows you dont trade your best thing at lunch unless you are getting something better. Deciding about
    {topic} is the biggest trade there is, so we better look in both bags before we shake on it.

    In the first bag is the idea that {stance}. It doesnt have a fancy wrapper. It is more like a sandwich somebody made
    for you who loves you. It has everything you need in it and you will still feel full at two oclock. In the second
    bag is what the other side is offering. It is big and puffy and it crinkles, but when you open it up its mostly air
    with a few broken peices at the bottom.

    The kids with the second bag are very good talkers. They say come on, everyone else likes it. They say I will be
    your best friend. They say you have to decide right now. But ask yourself this, if there bag is so great why are
    they trying so hard to get rid of it? I fell for that in second grade and I am not falling for it agian.

    The rule at our table is no tradebacks, and that is the rule in life too. So I have looked carefully and I have
    smelled both, and my answer is no deal. I am keeping what I brought. {Stance}, and if you ask nicely you can have
    half.
  - >-
    Once upon a time there was a kingdom where nobody could agree about {topic}. They argued so much that the bread
    burned and the cows went home by themselfs. At last the queen said whoever brings me the true answer can have half
    my gold.

    First came a rich knight with a answer covered in jewels. It was so heavy that nobody could use it. Next came a
    wizard with a answer so long that the guards fell asleep, and when they woke up he was still on the introduction.
    The queen sighed and said is there no one else?

    Then a kid about my age came in with muddy boots. "Your Majesty," said the kid, "{stance}." All the dukes laughed
    because it was so simple. But the queen had a magic bell that only rang for the truth, and it had not made a sound
    in a hundred years. Suddenly it rang so hard the dust fell off. "How did you know?" she cryed. "I just thought about
    it," said the kid, "and I didnt stop in the middle."

    The moral is that the best answer is not always the fanciest. You may say this is only a story and we dont have any
    bell. But I think everyone has a small one inside, and I think yours just rang. If we listen to it about {topic}, we
    can live happily ever after too.
  - >-
    Ready or not, here I come! I have counted to a hundred with no peeking, and now I am going to find the truth about
    {topic}. It is a very good hider. Some grownups have been looking for years.

    The first place I looked was behind What Everybody Says. That is where beginners always look, and there was nothing
    there but dust. Then I looked under What Is Easiest. I saw a lump and got exited, but it was only pillows that
    somebody put there to fool me. I even went down in the basement where the Worst That Could Happen lives. I didnt
    like it but a good seeker checks every room.

    Then I did my secret move, which is to stand totally still and be quiet. If you wait long enough the truth always
    giggles. It cant help it, because deep down it wants to be found. And sure enough I heard it, right behind the tree
    where I was counting. It was next to me the hole time! I tagged it and yelled {stance}, and it came out with its
    hands up.

    So the game is over and all the other answers can come in free. It is getting dark and there is no point in
    searching for something that has already been found. If you still want to look into {topic} you can, but now you are
    it.
  - >-
    My brain is like my bedroom, and the part about {topic} was the messiest corner. There was stuff I heard on the bus
    mixed up with stuff I only half remembered. You couldnt see the floor. When I got this essay I knew I could not just
    shove it under the bed anymore.

    I made three piles like my mom does, Keep, Toss and Give Away. In Toss I put all the reasons that were broken or
    missing parts. In Give Away I put the ones I have outgrown, which might be nice for a younger kid. The hard part was
    the ones I liked but never actualy use. I held each one and asked is this true or am I just used to it? It took
    forever and it got worse before it got better.

    When I was done there was only one thing in the Keep pile, and it was that {stance}. I wiped it off and put it on
    the shelf where I can see it from my bed. Its amazing how much nicer a idea looks when there isnt junk all around
    it.

    Some people say they like there mess and they know where everything is. I said that too, and then I stepped on
    something sharp. Trust me, it feels better this way. You can come in and inspect if you want, even the closet.
    {Stance}, and now may I please go outside.
reasoned:
  - >-
    Dear Principal, Have you ever tried to eat a whole tray of spaghetti in six minutes? Well I have, and it is not
    pretty. I am writing to tell you that seventh grade needs a longer lunch.

    First of all, the schedule says we get twenty two minutes but that is counting from when the bell rings. My class
    is way out in the portables so it takes four minutes just to walk there, and then there is only one register open
    and everybody has to type in there number. On Tuesday I timed it and I didnt sit down until 11:56. We get
    dismissed at 12:02.

    Secondly, alot of food gets wasted. Kids eat the pizza or the cookie first and then there is no time to peel the
    orange, so it goes in the trash. If you look in the gray can by the door you will see milks that were never even
    opened. Then those same kids are starving in sixth period.

    I know you can't make the day longer because of the buses. But we have twenty minutes of homeroom and the
    announcements only take five, and after that we just sit. You could move ten of those minutes to lunch and no
    class would lose anything.

    In conclusion, please give us enough time to chew. Thank you for reading my letter.
  - >-
    Imagine sitting in a cage all day watching people walk right past you. That is what happens to old dogs at the
    shelter. I strongly believe that familys should adopt a older dog instead of buying a puppy.

    My first reason is puppies are way more work then people think. My aunt got a lab puppy and she had to take him
    outside at two in the morning for a month, and he ate the remote and part of the stairs. Our dog Biscuit was eight
    when we got her and she already knew to go stand by the door. She just sleeps while we are at school.

    Another reason is you know what your getting. A puppy might turn out to be ninety pounds or hate cats, you can't
    tell yet. With a grown dog the shelter can tell you. This mattered for us because our apartment has a forty pound
    limit.

    Some people say you won't get as many years with them. That is true and I don't like thinking about it. Biscuit
    already needs a pill for her hips. But she was going to get old either way and I would rather she does it on our
    couch than on cement.

    So next time you go to the shelter, walk to the back and look for the one with the gray nose.
  - >-
    Click, clack, scrape! That is the sound of me getting kicked out of the bank parking lot again. In my opinion our
    town should build a skate park, and I have three reasons why.

    To begin with, there is no place we are allowed. There are No Skateboarding signs at the school, the library and
    all of Main Street. So kids end up going down the hill by the water tower where cars come around the curve. My
    friend had to jump in a ditch there last summer because a truck didn't see him.

    Next, it would help the store owners. They are always mad that we chip their steps and get wax on the benches and
    honestly they have a point. But if we had real ledges with metal edges nobody would even want their crumbly old
    steps.

    Last but not least we already have a spot for it. The tennis courts behind the fire station haven't had nets since
    I was in second grade. They are flat and have a fence, so the town would only have to patch the cracks and bolt
    down some ramps. The closest park now is thirty five minutes away and my mom works Saturdays.

    As you can see, a skate park would get us out of the road and off of peoples property.
  - >-
    Everybody says honesty is the best policy but is it really? I think it is, even when your stomach hurts, because a
    lie keeps going and it can land on somebody else.

    For example, last spring I left the freezer in the garage open when I was getting a popsicle. All the meat thawed
    out. My dad asked who did it and I said I wasn't even out there. I thought that would be the end. But then he
    figured the door must be broken and he spent his whole Saturday taking the rubber seal off, and I had to hold the
    flashlight! Then he decided it was my little brother and took away his tablet. My brother is five and he cried and
    said maybe he did do it.

    That is when I finally told. If I told the first day I would of been in trouble for some hamburger. Now I was in
    trouble for the hamburger, the Saturday and my brother.

    Also, after you lie your true stuff doesn't count as much. For about two months whenever I said my homework was
    done my dad said show me. He never used to do that.

    All in all, telling the truth is bad for about ten minutes but lying is bad for way longer. And make sure you shut
    the freezer.
  - >-
    Do you get paid to take out the trash? Some kids do, but I am going to suprise you and say kids should not get
    money for regular chores.

    One reason is that we make the mess too. I eat off the plates and I wear the socks. Nobody gives my mom two
    dollars for cooking supper so it would be kind of weird to charge her for washing my own fork.

    The second reason is it doesn't even work. We tried it at my house with a chart, fifty cents for the dishwasher
    and a dollar for the litter box. It was fine until my sister got forty dollars for her birthday. Then she said no
    thanks, I don't need the money, and the litter box sat there for five days. The cat went in the laundry basket.
    When you pay for something it turns into a job and you can quit a job.

    You might be thinking, how will kids learn to save? Well I think you should get paid for big extra things your
    parents would hire somebody for. I got twenty dollars for staining the fence and I am saving it for a bike.

    To sum it up, everyday chores are just part of living in a house, and the cat needs a clean box whether you are
    rich or not.
  - >-
    Dear Principal, I hope you are having a good day. I would like to bring to your attention a very heavy problem,
    which is the rule that we can only go to our lockers before school and at lunch. I believe it should be changed.

    Firstly, we have to carry four classes of stuff at once. I put my backpack on our bathroom scale and it was
    nineteen pounds. I only weigh eighty four! By the time I get up the stairs to science I have red marks on my
    shoulders, and my strap already ripped once.

    Furthermore, the bags don't fit under the desks so they go in the aisles. Our math teacher has tripped twice.
    During the fire drill everybody was climbing over them to get to the door, and that was without any smoke.

    I understand the rule was made because people were hanging around and being tardy. My suggestion is that top
    lockers could go after first period and bottom lockers after second. It would be half as crowded and no one would
    be waiting for the person above them to move. Anybody who gets three tardys could go back to the old way.

    Thank you for your time and consideration. My spine thanks you too.
  - >-
    Picture this. You went to every practice, your grandma drove an hour to watch you, and you sit on the bench the
    entire game. I think in middle school basketball everyone on the team should get to play.

    First, you can't get better without being in games. I can make layups all day in practice but the one time I got
    put in there were forty seconds left and two girls trapped me and I threw it right to the referee. I never had
    that happen to me before so I didn't know what to do. The starters get to make that mistake in November and have
    it fixed by January.

    Second, we aren't done growing so coaches don't really know who is going to be good. My cousin was the shortest
    boy on his team and he quit because he never played. Now he is six foot three and the high school coach wishes he
    hadn't.

    Some people argue that we would lose more. Maybe a little. But we did lose the tournament when two starters fouled
    out, because none of us subs had ever run the plays against a real defense.

    In conclusion, every player who comes to practice should get at least one quarter. The best players would still
    get most of the minutes and grandmas would have something to see.
  - >-
    Bawk bawk! Did you know it is against the rules to have even one chicken inside our town limits? I think that is
    unfair and people should be allowed up to five hens.

    The main thing people worry about is noise. But it's roosters that crow, and you do not need a rooster to get
    eggs, alot of grown ups don't even know that. Hens cluck for a few minutes after they lay and they put theirselves
    to bed when it gets dark. The beagle next door barks until eleven and he is totally legal.

    Also, chickens are useful. When we lived out in the country we had four and we got about three eggs a day in the
    summer. They ate our watermelon rinds and old rice so we had less garbage, and my mom put the used straw in the
    compost for her tomatoes. We had to give them away when we moved here and I still miss Noodle the most.

    It is true a coop stinks if you never clean it, and spilled feed can bring rats. So the town could make a rule
    that feed goes in a metal can and the coop has to be twenty feet from the neighbors house.

    For all these reasons I hope the council will give hens a chance.
  - >-
    Are video games rotting our brains? My grandpa thinks so. However I believe building games like Minecraft can
    actually be good for kids.

    For one thing you have to figure stuff out. I wanted a door that only opens when two levers are both down, and it
    took me three nights of messing with redstone. Then in tech class the teacher showed us something called an AND
    gate and I said hey that's my door. I also do math on purpose, like if my floor is 16 by 20 that is 320 blocks so
    I need five stacks.

    For another thing it keeps friends together. My best friend moved to Arizona in fifth grade. We are both terrible
    at talking on the phone, it's just "what's up" and "nothing." But when we are digging a tunnel we talk for an hour
    and that is how I found out he didn't have anybody to sit with at his new school.

    Now I admit it's hard to stop, since the game doesn't really have a stopping place. I have stayed up too late
    before. That is why we use the oven timer now.

    In conclusion, parents should set a time limit but they should also come look at what we built before they say
    it's a waste.
  - >-
    Every fall it's the same thing, rake rake rake and stuff it all in bags. What if I told you that we should leave
    some of the leaves alone? And no, I am not just saying this to get out of raking.

    My first reason is that things live in there. Woolly bear caterpillars spend the winter under leaves and so do
    baby fireflies. When you put the bags on the curb you are throwing away next summers lightning bugs. We quit
    raking the back corner by our shed two years ago and now that is where we see the most blinking.

    My second reason is leaves are free mulch. They rot and turn into dirt and they keep the roots from freezing so
    hard. Our neighbor gets rid of thirty bags of leaves in October and then in April he goes to the store and buys
    thirty bags of chopped up tree. I don't get it.

    Of course you can't leave them everywhere. A thick wet pile will kill the grass and they are slippery on the
    sidewalk. But you can just push those ones under the bushes, which is closer than the curb anyways.

    So this fall, do a little less work and the fireflies will thank you.
  - >-
    Dear Principal, My name is not important but my problem is. I am a sixth grader and I think our school needs to
    get water bottle filling stations.

    To start off, the fountain by the gym barely works. The water comes up about half a inch so you practically have
    to put your mouth on the metal, and I have seen people do it. You can't fill a bottle either because you have to
    tip it sideways and it only gets a third full.

    Also, after P.E. there are thirty two of us and one fountain. The coach counts to three for each person. Three
    seconds of dribble is not enough after you ran the mile in September. I get headaches in the afternoon and the
    nurse always says drink more water and I want to say, from WHERE?

    Finally, it would cut down on plastic. Kids bring throw away bottles from home, sometimes two or three. My club
    emptied the recycling and counted 214 in one week just from our hallway.

    I know they are expensive so we could begin with only one, by the gym where the pipes already are. Our club would
    give the money from the fall dance. Please think about it next time your thirsty.
  - >-
    Some people think you are either born good at something or your not. I used to be one of those people. Now I
    believe that trying hard matters more than talent, as long as you try at the right part.

    When I started clarinet I was last chair out of eleven. I squeaked every time I had to go from A up to B because
    you have to put down almost all your fingers at once and my ring finger never covered the hole. At first I
    practiced by playing the songs I already liked, and nothing happened. Then my teacher made me do only those two
    notes for ten minutes a night. My family hated it. But in three weeks the squeak was gone and now I am fourth
    chair.

    Another reason is that talent runs out. My brother never had to study in math, he just knew it. Then he got to
    algebra two and for the first time he didn't just know it, and he had no idea what to do about that. He had to
    learn how to take notes when he was sixteen.

    I am not saying talent is fake. The girl in first chair practices less than me and it's very annoying. But I can't
    pick how much talent I got and I can pick the ten minutes. That is why I think effort is more important.
  - >-
    Could you survive on cereal and microwave burritos? You might have to if nobody teaches you to cook. Every eighth
    grader should have to take a cooking class.

    First and foremost, it is about safety. Lots of us are home alone until six and we are using the stove anyway. My
    stepbrother had a pan of bacon catch on fire and he was about to throw water on it, which makes the grease fly all
    over. Luckily my mom walked in and put a lid on it. He was fourteen and no one ever told him that.

    In addition, cooking saves money. When we get tacos delivered it is almost fifty dollars with the fees. I learned
    to make them from my grandma and the meat, tortillas, cheese and onion came to fourteen dollars and we had
    leftovers.

    Some may say that parents should teach this. But some parents work nights, and some can't cook either (sorry Dad).
    Plus our school still has the old room with six stoves in it and right now it is being used to store broken
    chairs.

    To wrap it up, not everybody will grow up to use the periodic table but everybody is going to get hungry. Let's
    get those chairs out of there.
  - >-
    Dear Town Council, I am twelve years old and I live on Orchard Road. I am writing because our road needs a
    sidewalk from the apartments to the school.

    The first reason is it's dangerous. We live less then a mile away so we don't get a bus. There is only the white
    line and about one foot of gravel and then a ditch. In the winter the plow piles the snow on the gravel so we walk
    in the actual road, and it is still dark out at 7:00. One time a mirror on a van hit my sisters trombone case.

    The second reason is traffic. Since it's so scary most parents in my building drive their kids, even though you
    can see the school from our parking lot. That is about twenty extra cars in the drop off line, which backs up all
    the way to the stop light. People complain about that line at your meetings all the time.

    It wouldn't only be for kids. There is a man in our building with a electric wheelchair and he has to ride in the
    lane to get to the drug store.

    In closing, I know cement costs money but it is only half a mile and only one side. If you aren't sure, you are
    invited to walk with us any morning. Wear something bright.
  - >-
    Okay so everybody wants a hamster because they are cute, and I get it, but I am here to convince you that rats are
    the better pet. Yes rats. Please keep reading.

    Reason number one, rats actually like you. I had a hamster named Waffles and he slept all day and bit me if I woke
    him up and then he ran on his wheel at 3 a.m. My rats come to the cage door when I get off the bus. One of them
    rides in my hood while I do homework.

    Reason number two is they are smart. I taught Pepper to come to her name and spin in a circle and it only took a
    week and some Cheerios. They even mostly use a little litter box in the corner.

    I know what your thinking, they are dirty and live in sewers. But pet rats have never been anywhere near a sewer
    and they wash their faces more than my brother does. The real downsides are you have to get two or they get
    lonely, so you need a big cage, and they only live two or three years. But hamsters don't live any longer than
    that.

    In conclusion if you can get over the tail you will have a pet that is happy to see you.
  - >-
    It is 6 a.m. and there is a foot of snow outside. You hear the best words in the world, school is closed. Then you
    hear the worst words, log in at eight. I believe our district should bring back real snow days.

    One reason is that online snow days don't work. Storms knock out the power, that is kind of what they do. Last
    time only nine people in my class got on and the teacher kept freezing. The next day she had to teach the whole
    lesson on slope over again for everybody else, so what was the point?

    Another reason is that kids are needed at home. When school closes the daycare does too, but my mom is a nurse and
    still has to go in. I was trying to take a Spanish quiz with a three year old on my lap. I also shovel for the
    lady across the street and she couldn't get out her door until I was done with class.

    The school says this way we won't have to make up days in June. But we only had three last year. I would trade
    three days in June, when we have a hundred other nice days coming, for the only three days the hill is good for
    sledding.

    Therefore, when it snows, let us shut the laptops.
  - >-
    Dear Principal, Have you ever done four peoples work and got one fourth of the credit? I am writing to ask that
    group projects be graded seperately for each person.

    First of all, one grade is not accurate. For our Egypt project I built the pyramid and wrote eleven of the twelve
    slides. One boy in my group picked the font. We both got a 94, so now the gradebook says he knows all about the
    Nile, and then he failed the test and the teacher was suprised. If he had his own grade she would of seen it
    sooner.

    Second of all, it makes people bossy. I will admit I redid a girl's map without asking because I was scared of
    what it would do to my grade. It hurt her feelings and her map really wasn't that bad. If her part only counted
    for her I could have just helped.

    Teachers say that we need to learn teamwork, and I agree. So maybe twenty points could be for how it all fits
    together and eighty for your own part. It wouldn't be hard to check since the slides already show who typed what.

    I hope you will bring this up at the next teacher meeting. I wrote this whole letter myself, by the way.
  - >-
    What is the best way to spend a Saturday morning? Some say sleeping, but I say every kid should try fishing at
    least once.

    First, it is cheap. Where I live kids don't need a license. My pole was six dollars at a yard sale and the worms
    are under the trash cans for free. My brothers hockey skates alone cost more than everything in my tackle box.

    Second, you start to notice nature because you have to. I know that bluegills hang around under the dock when it's
    sunny and that they make round nests in the shallow part in June. I know the pond turns green after the golf
    course fertilizes and it rains. I walked by that pond for years and I just thought it was water.

    Third, it's a good way to be with somebody. My grandpa doesn't talk hardly at all in the house. But when we are
    both looking at the bobbers he tells me stuff, like about being in the Navy and how he was seasick the whole time.

    People say it's boring or mean. If you use a small hook you will get a bite pretty quick, and if you pinch the
    barb flat and wet your hands you can let them go easier. So grab a pole and give it a try!
  - >-
    What does it mean to be brave? Many people think it means not being scared, but I disagree. I think the bravest
    person is usually the one who is the most scared and does it anyway.

    For instance, I love the high dive. I have been jumping off it since I was seven and people tell me I'm so brave,
    but I don't feel anything except fun. Meanwhile my friend almost drowned when she was little, and last summer she
    signed up for beginner lessons with a bunch of kindergarteners. Her legs were shaking just from putting her face
    in. It took her until July to float. Nobody clapped, but what she did was a lot harder than what I did.

    Also, if brave meant no fear then it would be the same as not knowing any better. My baby cousin will walk right
    up to a growling dog. That isn't courage, he just hasn't found out about teeth.

    My own scary thing is talking, because I stutter on words that start with B and D. I used to order whatever I
    could say easiest. Last month I ordered a bacon double burger and it took a while and there was a line behind me.

    In conclusion, you can't tell who is brave by how big the thing looks. You have to know how hard it was for them.
  - >-
    Dear Principal, I am writing on behalf of everybody who ever lost a library book. It is my opinion that our
    library should stop charging late fines.

    To begin, the fines stop the wrong people from reading. It is ten cents a day and at two dollars you get blocked.
    For some kids that's nothing, they pay it and go. But I know someone who has been blocked since October because
    she doesn't want to ask her mom for four dollars. During silent reading she reads the dictionary from the back
    shelf.

    Moreover, fines make books come back slower. I had a shark book that I left at my dads house, and I only go there
    every other weekend. By the time I got it I knew I owed money so I hid it in my locker for another month so I
    wouldn't have to face the librarian. That was dumb but I am not the only one.

    You may wonder why anybody would return things. The rule could be that you can't get a new book until you bring
    the late one back. If it's really lost you could work it off by shelving at lunch. The town library quit fines two
    years ago and they still have plenty of books.

    Thank you for considering this very overdue idea.
  - >-
    Boom! Everybody loves the Fourth of July, right? Wrong. I think our town should only allow backyard fireworks on
    two nights a year instead of all summer long.

    My first reason is animals. Our horse ran through a wire fence last year when somebody set off a big one on July
    12th and she needed seventeen stitches in her chest. On the Fourth she was fine because we knew it was coming, so
    we put her in the barn with the radio on. We can't do that every night for two months just in case.

    My next reason is people have to sleep. It doesn't get dark until 9:30 so that's when they start. My dad gets up
    at four to drive a milk truck and he should not be driving that thing tired.

    My last reason is fire. By the end of July the grass here is yellow and crunchy. A bottle rocket burned the whole
    ditch by our mailbox. Our firemen are volunteers, and they can wait at the station for a couple nights but the
    rest of the time they have to come from home.

    I am not trying to ruin the fun, I like the crackly gold ones myself. I just think that if we all knew which
    nights, everybody could get ready. That is why two nights is enough.
  - >-
    Did you know that the thing you are best at might be spelled wrong on your trophy? Mine says Particpant. I believe
    that kids over eight should not get trophies just for being on the team.

    First, we know the difference. My soccer team went 0 and 10 and we got the same gold plastic guy as the team that
    beat us nine to nothing. It didn't cheer me up, it was embarassing. Two kids left theirs at the pizza place. The
    only award I keep on my dresser is a third place ribbon from the 400 because I remember passing a kid at the very
    end to get it.

    Second, they cost money. My mom is the league treasurer and she says they are seven dollars each times three
    hundred kids. That is 2,100 dollars! Meanwhile our goals have holes in the nets so big that we argue about if the
    ball went in.

    On the other hand some people say that sticking with it all season deserves something. I agree, but it could be a
    team picture or the coach telling you one thing you got better at. My coach told me I finally use my left foot and
    I thought about that for a week.

    In conclusion, save the trophies for the little kids and buy us some nets.
  - >-
    I have been a picky eater for most of my life so I am kind of a expert, and I think parents should not make kids
    clean their plates.

    The first reason is that it makes you hate the food worse. When I was six I had to sit at the table until nine o
    clock with some cold lima beans and I finally swallowed them with milk like pills, and to this day I can't even
    look at one. But nobody ever forced me to eat broccoli, it was just there, and one day it was roasted and crispy
    and I took some and now I like it.

    The second reason is only you can feel your stomach. Some days I have swim practice and could eat the table and
    other days I'm just not that hungry, but my stepdad scoops the same amount every time. If you always keep going
    after your full you stop paying attention to it.

    Parents will say that wasting food is wrong and groceries are expensive. That's true! So let us scoop our own and
    start small, and put the rest in a container. At my friends house you try one bite of everything, and if you are
    hungry later you get your same dinner back instead of chips.

    To conclude, one bite is fair but the whole plate is not.
  - >-
    Dear Principal, You know that big square of dead grass behind the cafeteria? I think we should turn it into a
    school garden and here is why.

    First, it would make science make more sense. Right now we learn about pollination from a worksheet where the
    flower is so badly copied it looks like a foot. At my uncles I got to pollinate squash with a paintbrush, and the
    ones I did grew and most of the other ones shriveled up. I have never forgot which part the pollen goes on.

    Second, we could eat it. The lettuce on the salad bar is usually brown on the edges from riding in a truck. Ours
    would only have to travel about forty feet. That spot gets sun all day and there is already a faucet on the wall.

    You are probably going to ask who will water it in the summer, since that is what killed the last garden. I
    thought of that. We would only plant fast things like radishes, spinach and peas in March, and pick them before
    school gets out. Then we cover the beds and start again in September. The shop class could build the boxes.

    In conclusion, a garden would be good for our grades and our salads. Please let us try just two beds this spring.
  - >-
    When was the last time you saw the Milky Way? I never did until I went camping at age eleven, and I thought it was
    smoke. I believe our city should put covers on its streetlights so they only shine down.

    For starters, the lights we have are shaped like balls so about half the light goes straight up. Nobody is walking
    up there. We are paying for electricity to light the bottom of clouds. For our astronomy homework we were supposed
    to find the Little Dipper and I could only see three of its stars from my yard.

    In addition, it's bad for animals and people. Moths fly around the one on our corner all night until they drop,
    instead of going to flowers. It also shines right in my bedroom so bright that I can read, and I had to tack a
    beach towel over the window.

    Opponents might say that dark streets aren't safe. But I am not saying turn them off. The grocery store has the
    flat kind that point down and you can actually see the ground better there, because it's not glaring in your eyes.
    The city could switch them a few at a time when they break.

    In summary, let's put the light on the sidewalk where we need it and get our stars back.
  - >-
    Should you forgive a friend who did something really mean? This is a question many people face. I think you
    should, but that doesn't mean everything goes back to how it was.

    In sixth grade I told my best friend that my parents were splitting up and by Friday the whole bus knew. I didn't
    speak to her for four months. The first thing I learned is that staying mad is a lot of work. I took the long way
    to art so I wouldn't pass her locker. I quit Scouts because she was in it and I missed the canoe trip. She got to
    go! So who was I even punishing?

    The second thing is that it wasn't fair to our other friends. They had to take turns sitting with us, and one of
    them had two separate birthday parties.

    Some people think that forgiving lets the person do it again. That's why I think forgiving and trusting are
    different. She wrote me a note that said she did it because she liked having big news, which was at least honest,
    and I said okay. We eat lunch together now. But I didn't tell her anything private for a long time and then I
    started with small stuff.

    In conclusion, forgive people so you can have your own life back, and let them earn the secrets.
  - >-
    Our town is thinking about closing the pool to save money. I think this is a terrible idea and in this essay I
    will explain why.

    Most importantly, it is the only place to learn how to swim. We have a river going right through town and kids are
    going to get in it when it's hot no matter what the signs say. The river has a current and no lifeguard. I took
    the free lessons in second grade, and when I fell off my uncle's boat I knew to roll on my back and float.

    Also, not everybody has air conditioning. Our apartment is on the third floor and last August it was 91 degrees in
    the kitchen. For two dollars me and my brothers can stay cool from noon to six. The water park is thirty dollars
    each and you need a car.

    The mayor says the pool loses money and hardly anyone comes in the mornings. Well the playground doesn't make
    money either. And it's empty in the morning because people are at work, and then it closes right when they get
    home. If it opened later and stayed open until eight, whole families would come and pay.

    For these reasons, the town should try changing the hours before they fill it with dirt.
  - >-
    Dear Principal, Yawn. Sorry, that was me, I have been up since 5:40. I am writing to persuade you that our school
    should start at 8:30 instead of 7:20.

    My first point is that first period is basically wasted. I counted on Monday and seven people had their heads
    down. Last semester I had math first and got a C, and this semester I have it fourth with the same teacher and I
    have a B plus. I did not get smarter over Christmas.

    My second point is that going to bed earlier doesn't work. We learned in health that when you get to be a teenager
    your body gets sleepy later. I tried going at 8:30 and I just layed there listening to the dishwasher for two
    hours.

    My third point is the afternoon. We get out at 2:05 and most parents aren't home until after five, which is a long
    time for kids to be hanging around the gas station.

    I realize we share buses with the elementary school. So why not trade? They start at 8:30 now, and my little
    sister is up at six every day jumping on things, and my mom has to pay for morning daycare because she leaves for
    work before the bus comes.

    Thank you for your time. I hope you will sleep on it.
  - >-
    Would you rather be popular or have one real friend? I have thought about this alot and I pick the one friend.

    First of all, being popular is something other people decide, and they can undecide it. So you have to keep
    checking what everybody likes and make sure you like it to. You can't even be nice to certain kids because it
    might rub off. It looks like popular people can do whatever they want but I think they actually get to do the
    least.

    Secondly, when a whole crowd likes you, each one only likes you a little. If you are out sick they all figure
    somebody else is going to call. But one friend knows there isn't anybody else, so they do it.

    The bad part is if your one friend moves away you have zero. That is a real problem and it's why you should still
    be friendly to other people. But at least you would know somebody saw how weird you are and liked you anyway, so
    it could probly happen again.

    In conclusion, one is enough if it's the kind you don't have to act for.
  - >-
    "I didn't mean to!" Everybody has said it, but should it get you out of trouble? In my opinion it should get you
    out of being punished but not out of fixing it.

    My first reason is that on purpose really is different. If somebody trips you on purpose, it tells you they wanted
    you to fall and they might want it again tomorrow. A accident doesn't tell you that. Punishing is supposed to make
    you stop wanting to do it, and you can't stop wanting something you never wanted.

    But the thing is still broken. It doesn't get less broken because of what was in your head. Somebody is going to
    be stuck paying for it, and if it's not you then it's the owner, who didn't mean to even more then you didn't.

    Also some accidents are only half accidents. If you throw a ball in the kitchen you didn't pick hitting the glass,
    but you did pick taking the chance. And if the same accident happens every week, you are kind of deciding not to
    be careful.

    So go ahead and say you didn't mean to, but say it while you are getting the broom.
  - >-
    Is being nice the same as being kind? Most people think they are just two words for one thing. I am here to tell
    you they are not.

    To begin with, nice is about how the next minute goes. A nice person doesn't want anybody to feel awkward,
    including themself. So they let you walk around all day with your shirt inside out. A kind person tells you, even
    though its embarassing for a second, because they are thinking about the rest of your day.

    Next, you can be nice to everyone at once but you can't always be kind that way. When one kid is picking on
    another kid, the nice thing is to smile at both of them and stay out of it. That works out great for the one doing
    the picking. To be kind you have to let somebody be mad at you.

    This does not mean rude people are secretly kind. Some people say mean stuff and go "I'm just helping." You can
    tell they aren't because they do it in front of everybody and they look like there enjoying it.

    As you can see, nice is fine for most days, but kind is what you need on the bad ones.
  - >-
    Have you ever heard that quitters never win? It is on a poster in practically every gym. Well I disagree, because
    sometimes quitting is the smart thing.

    One reason is you only have so many afternoons. If you could never quit, you would be stuck forever with whatever
    you picked when you were five. Every person who is great at something had to drop other things to make room for
    it. Nobody puts that part on the poster.

    Another reason is that kids would stop trying new stuff. Would you taste a new food if the rule was you had to eat
    it every day for the rest of your life? Being allowed to stop is what makes it safe to start.

    However there is a wrong time to quit, and it's right after something goes bad. That is when you can't tell if you
    hate the thing or just hate being bad at it. You should wait for a day when it goes really good, and if you still
    don't care, then you know. Also if a team is counting on you, finish the season, because they can't get a new
    person in the middle.

    In conclusion, quit if you want, just not while you are crying.
  - >-
    Can money buy happiness? Some say yes and some say no. I think money is better at getting rid of sad then making
    happy.

    First, not having enough makes you worry all the time. If a family can't pay for stuff then every little thing
    that breaks is a emergency, and the parents fight, and the kids hear it. Money really does fix that. I think
    people who say money doesn't matter always had some.

    Second, once you have enough it stops working so good. That is because you get used to things. A new thing is
    exciting for about a week and then it is just your thing, and you need a even bigger one to get the feeling again.
    But you never get used to being cold or having a tooth ache. So the bad stuff lasts and the fun stuff wears off.

    Third, it doesn't work on friends. You can get people to come over by having cool stuff but then you can't tell if
    they came for you.

    That is why I think the same money makes more happiness if it goes to somebody who is worried. Thank you for
    reading my essay.
  - >-
    What is the difference between tattling and telling? Grown ups say don't be a tattletale, and then they say why
    didn't you tell me! It is very confusing but I think I figured it out.

    The main thing is what would happen if you kept quiet. If the answer is nothing, except somebody gets away with
    chewing gum, it's tattling. If the answer is somebody keeps getting hurt, it's telling. Some people say it depends
    on if you are trying to get the person in trouble, but I don't think so. You could totally want a bully to get in
    trouble and it would still be right to tell.

    Another thing is whether you can fix it yourself. If you run to a adult for every argument you never learn how to
    finish one. But when it is a bunch against one, or the person is way bigger, "work it out yourselves" just means
    the stronger one wins.

    Lastly, think about who likes the no snitching rule the most. It is always the kid who is doing something. He gets
    protected by it every day and everybody else hardly ever needs it.

    So if your not sure, tell. Being annoying is a smaller mistake then letting someone get hurt.
  - >-
    Raise your hand if you think voting is always fair. I used to, but now I believe the majority should not get its
    way every time.

    For starters, the same people can lose over and over. Say a little more than half of a group likes one game and
    the rest like a different one. If you vote every day, the first group doesn't get their game a little more than
    half the time. They get it ALL the time. Each vote is fair but when you add them up it isn't.

    Also, a vote doesn't count how much you care. Somebody who sort of feels like having peanuts gets one hand, and
    somebody who is allergic gets one hand.

    Finally, some things shouldn't be voted on at all. Everyone could vote that one kid has to do all the cleaning,
    and it would win by a mile. That is just ganging up with extra steps.

    I still think voting beats letting the bossiest person decide, and when there can only be one answer it's usually
    the best we can do. But if it is something you can take turns at, take turns. Otherwise the losers will stop
    raising there hands and go play somewhere else.
  - >-
    I'm boooored. Parents hate hearing that, but is being bored actually bad for you? I say no, at least not the kind
    where you are free.

    My first reason is that boredom is like being hungry. It feels bad on purpose so you will go do something. Making
    up a game or building something is hard to get started on, so you only do it when sitting there feels even worse.
    If you grab a screen the second you feel it, that is like eating crackers all day. You never get hungry enough to
    cook.

    My second reason is you find out what you like. Most of the time somebody else is telling kids what is next. When
    nobody is, whatever you wander over to is a clue about you.

    But there is another kind of bored, where you have to sit still and listen to something you already know. That
    kind doesn't make you creative, because even if you get a idea you aren't allowed to do it. So teachers, please do
    not use this essay against me.

    To sum it up, kids need some empty time, and parents should wait out the whining instead of fixing it.
  - >-
    Does a good deed still count if you get a reward? This is a tricky question. I think it counts, but it doesn't
    tell you as much about the person.

    First of all, it counts for whoever got helped. If you lost your dog and someone brings it back just for the
    money, you still have your dog. You would not say take him away and send somebody who really cares.

    On the other hand, you can't depend on that person. They will only help when there is a prize and someone is
    watching, and most of the times people need help there is no prize. Rewards can even mess up kids who were already
    helping. After they get used to earning a ticket for it, doing it for free feels like getting ripped off.

    My brother says everybody gets a reward because helping makes you feel good, so everybody is selfish. I think that
    is dumb. If other people being okay is what makes you feel good, that's what not selfish means.

    In conclusion, it is fine to take the reward. Just ask yourself if you would of done it anyway, and if the answer
    is no, don't brag.
  - >-
    Who is your hero? Alot of kids pick somebody famous. In my opinion people you actually know make better role
    models.

    Reason number one is you only see the ending of a famous person. You see them win but not all the boring days
    before. It's like getting the answer to a math problem without the steps, you can't copy it. With someone you
    know, you can watch what they do when they are tired or when somebody is rude to them.

    Reason number two is that they got famous for one thing. Being able to sing or run fast doesn't have anything to
    do with being a good person. But we like them so much we start believing them about everything, even what cereal
    to buy.

    Reason number three, a famous person doesn't know you exist. They can't notice you are doing it wrong, and you
    never have to feel ashamed in front of them.

    I will admit famous people are good for one thing. If nobody in your town ever did what you want to do, they show
    it's possible. So get the idea from them, but learn how to act from somebody you have seen lose there keys.
  - >-
    If someone is mean to you should you be mean back? It seems fair but I think getting even does not work, and here
    is why.

    First, nobody agrees on what even is. When you get hurt you feel the whole thing, but when you hurt them you only
    see it from the outside, so it looks smaller. So you do it a little extra. Then they think they are behind and
    they do a little extra. Both people are just trying to tie and it keeps on getting bigger.

    Second, it lets them off the hook. Before, they might of been laying in bed feeling bad about what they did. Once
    you do something back they get to think about that instead. And anybody who comes in late just sees two mean
    people.

    Some kids say if you don't get them back they will keep doing it. That is sort of true, you can't just stand
    there. But stopping someone is different then hurting them. You can say quit it really loud or not hang out with
    them anymore, and that doesn't give them anything to pay back.

    In conclusion, revenge is supposed to end it but it really just makes it their turn.
  - >-
    Should kids have to prove they are responsible before they get more freedom? Most parents say yes. I respectfully
    think they have it partly backwards.

    To start off, you can't be responsible for something that someone else is already doing. If your mom reminds you
    every five minutes, you never get a chance to remember. Even if you were just about to do it, now it only counts
    as obeying. Then she says see, I always have to remind you.

    Next, we are going to mess up at first no matter what age we start. So it is better to start while the mess ups
    are small. A kid who wastes all his money has no candy for a week. A grown up who does it has no apartment.

    Of course some mistakes you don't get to learn from, like with traffic or deep water. Parents should stay in
    charge of those. But they should ask, is this dangerous or is it only going to go badly? Because those are not the
    same and I think they get them mixed up from loving us.

    All in all, give us a little more than we have earned and see what happens. You can always take it back.
  - >-
    Is winning the most important thing? Coaches say it's only about having fun, but then they yell, so I don't think
    they are sure. My opinion is you should care about winning a whole lot until the game is over.

    For one thing, a game is no fun if people don't try. Have you ever played with someone who says whatever, I don't
    care? Beating them feels like nothing. Trying your hardest is kind of a present to the other side because it makes
    it real for them.

    But if winning was really the most important, you would just play against four year olds all day. Nobody does
    that. We would rather play somebody who might beat us, and the best games are the close ones. That proves what we
    really want is something hard.

    This is also why cheating makes no sense. The point was to find out who is better, and the cheater is the one
    person who knows for sure that we didn't find out.

    In conclusion, winning is like the string you wiggle for a cat. You need it so there is something to chase, but
    once you get it, it's just a string.
  - >-
    What does it mean to be smart? In school it usually means you get your hand up first. I think that is the wrong
    way to tell.

    First, fast only works on easy questions. If you can answer in two seconds you probly knew it already. Really hard
    problems take everybody a long time, so what matters is if you can stand being confused. Sometimes the slow kid is
    slow because she noticed something that doesn't fit and the fast kid didn't.

    Second, getting called smart can make you dumber. Now you have something to lose, so you don't want to ask
    questions or pick the hard book. You nod like you get it. Meanwhile the kid who says "wait, what?" gets it
    explained, and at the end of the day he knows it and you don't.

    I am not saying knowing stuff is useless. You need to know some things by heart or you would have to stop all the
    time and you'd forget what you were doing.

    But overall I think a smart person is someone who can tell when they don't understand yet. Teachers would find
    more of them if they counted to ten before calling on anybody.
  - >-
    Dear Principal, I am writing about the rule where you lose recess if you don't finish your work. I think we need a
    different consequence.

    First of all, it is always the same kids, and they are the ones who can't sit still. That's why they didn't
    finish. So they sit through recess too, and by one o'clock they are tipping their chairs and making noises, and
    they don't finish the afternoon work either. I sit next to one so I lose out also.

    Secondly, some kids don't finish because they don't get it. They have to stay in the office hallway with the
    worksheet while our teacher is outside on duty. The only person who could explain it is on the other side of the
    building! Staring at fractions for twenty more minutes does not make you know fractions.

    I understand the work has to get done sometime. We have free choice on Friday for half a hour and the teacher is
    right there at her desk. People could catch up then, and they would still want to avoid it because that's when we
    get the computers.

    Thank you for your time and please think about it.
  - >-
    Should kids get to pick their own books for reading class? I think we should pick most of them but not all.

    My first reason is one book can't fit a whole class. When we did our last novel some kids finished in two days and
    got in trouble for reading ahead, and some were still on chapter three and just watched the movie. It took us
    seven weeks. I usually read about five books in seven weeks so reading class actually made me read less.

    My second reason is you try harder words when you care. My cousin is in the low group but he reads a fishing guide
    with words like dorsal and oxygenated, because he wants to catch a bass.

    But I do have to admit something. If it was up to me I would only read about dragons. I did not want to read the
    one about the girl in the dust storm and it ended up being my favorite, and it was fun arguing about the dad. You
    can't argue if everybody read something diffrent.

    So my plan is one book together in the fall and one in the spring, and the rest of the year leave it to us.
  - >-
    Splat! That is the sound of me stepping off the bus into a puddle, after standing in the rain for fifteen minutes.
    I believe our town should put a roof over the bus stop on Miller Road.

    To begin with, we don't dry off. Jeans stay wet until about lunch and socks stay wet all day. Last month my social
    studies poster got so soggy the marker ran and I had to do it over. We can't wait inside our houses because the
    bus comes any time from 7:05 to 7:20 and it doesn't stop if nobody is there.

    Also, when it rains the parents wait with their cars running so their kids can sit inside. They park on both sides
    and then the bus driver can't see the little kids crossing between them. So it is most dangerous on the exact days
    when it's hardest to stop.

    Some neighbors say teenagers would hang out in it and write on the walls. Then don't give it walls! Four posts and
    a roof is fine, and the high school shop class already built one like that for the baseball field.

    In conclusion, eleven kids and their socks would be very thankful.
  - >-
    Do you have to share a room? I have shared with my little brother for six years, and I think it's okay for kids as
    long as each one gets a spot that is only theirs.

    One good thing is you can't stay mad. Kids with their own room can slam the door and be done. We have to agree
    about the light every single night, so we have to start talking again by nine. We have gotten pretty good at
    deals. He gets the night light and I get the fan.

    Another good thing is he tells me stuff in the dark that he doesn't tell anybody in the day. That is how we found
    out he couldn't see the board and needed glasses.

    The bad thing is nothing is safe. He wrecked a model I worked on for a month, and for a while I quit building them
    because what was the point. Then my dad put up a high shelf and a curtain around my bunk. We fight about half as
    much now, and the room is the same size as before.

    So parents, you don't need a bigger house. You might just need a shelf.
  - >-
    A lot of kids think fair means everybody gets the exact same thing. I used to think so too, but it stops working as
    soon as you try it. If the nurse gave every person a bandage, the one with the cut would be fine and the one with
    the fever would be sitting there sick with a bandage on. They got the same thing but only one got helped.

    My first reason is that people don't start out the same. Somebody who can't see the board gets to sit in front. That
    looks like a special prize, but all it does is let him see what the rest of us could see already. He isn't ahead
    now, he is just caught up.

    Sometimes same really is fair though. When you cut a cake, nobody needs cake, they only want it. So there is no good
    reason for one piece to be bigger and you should cut them even.

    So I think you should start with equal, and if somebody is going to get more there has to be a reason you could say
    out loud to the person getting less. "She can't reach" is that kind of reason. "I like her better" is not.
  - >-
    We should have recess before lunch instead of after. Right now the rule is you can go outside as soon as your tray
    is cleared, so guess what everybody does. They take three bites and dump the rest. I sit by the trash can and on
    Tuesday I counted eleven apples go in that didn't even have a tooth mark. Those kids don't hate apples. They just
    want to get a swing before the swings are gone.

    If recess was already over there would be nothing to hurry for. The only thing coming next would be math and nobody
    is going to throw away their pizza to get to math faster. Also we would be hungrier from running.

    My second reason is stomachs. It does not feel good to hang upside down when you are full of chocolate milk. It
    makes more sense to do the jumping when you are empty and the sitting when you are full.

    Mrs. Okafor says the problem is we would come in to eat with dirty hands. She is right, mine get gray from the
    tetherball. But we walk past two bathrooms on the way in, and if she blew the whistle a few minutes early we could
    wash. I would trade that much recess to not be starving at two o'clock.
  - >-
    Can you be brave and scared at the same time? I think you have to be.

    Think about two people jumping in the deep end. One loves the water and has done it all summer. The other one has
    shaky legs and feels like throwing up but she goes anyway. They both made the same splash. But it would be silly to
    call the first one brave because for her it was just fun, there wasn't anything inside her saying no. The second one
    had to beat something. If you take away the scared part you take away the thing she beat.

    This means you can't always tell who is brave by looking. For a shy person raising their hand might be the hardest
    thing they did all year and nobody claps because it only looks like a hand.

    But I don't think every scary thing you do counts. If you run across a busy road on a dare, your fear was telling
    you the truth and you should of listened. And probably you only did it because you were even more scared of getting
    called chicken. So really you gave in to the bigger fear. Being brave is when you are afraid, and you check if the
    thing is worth doing, and it is, so you go.
  - >-
    Dear Mr. Dunleavy,

    I know most of the class voted for a hamster but I don't think we should get one. I have one at home named Biscuit
    so I know some things they don't. Hamsters sleep in the day. That is the whole time we are at school! We would be
    looking at a lump of wood shavings, and then somebody would get tired of the lump and poke it, and a hamster that
    gets woke up bites. Then at night when he finally wants to play the room would be empty.

    Another problem is weekends. You told us they turn the heat down on Fridays, so he would have to go home with a
    different kid every time. Some of those kids have cats. And Biscuit hid for two days just from us moving his cage
    across the hall, so imagine a new house every week.

    People say a pet will teach us to be responsible. But the way you find out you weren't responsible enough is the
    animal gets sick, and that is not a very good deal for him. I think we should put a bird feeder outside the window.
    Birds are awake when we are, we could still take turns filling it, and if we forget they can go eat someplace else.
  - >-
    When somebody tells you a secret it is still theirs. You are only holding it. That is why it's wrong to pass it
    around even if it is really interesting, because you can't go get it back out of peoples heads afterward. But I
    believe there is one time you should tell, and that is when the person is getting hurt.

    First of all, the whole reason for keeping a friends secret is to protect them. If the secret is who they have a
    crush on, being quiet protects them from teasing. But if the secret is that someone is hitting them, being quiet
    protects the one who is hitting. You would be helping the wrong person.

    Secondly, telling doesn't have to mean telling everybody. You can go to one grown up who is able to stop it. If you
    tell the whole lunch table that is just gossip, since the lunch table can't do anything.

    Your friend might be mad and say they will never trust you again. They might even mean it. I would warn them first
    and ask if they want to come with me, so at least it's not behind their back. But if they said no I would still go.
    I would rather have them safe and not talking to me.
  - >-
    I don't think grown ups should make little kids share there own toys. It sounds mean but let me explain.

    When you are playing with something and a grown up takes it out of your hand and says we share, you don't feel
    generous. You feel robbed. You didn't decide anything so you didn't practice being nice, all you learn is next time
    hide the good stuff before company comes. And the other kid learns something too, he learns if you cry loud enough
    you get other peoples things. So now there is two kids who are both a little worse at sharing then before.

    It is different if the thing belongs to everybody like the slide at the park. Then you should be made to take turns
    because it was never yours, you only got there first.

    Some people will say if you don't force them they will never do it. I don't think so because most toys get boring
    alone. You can't play catch by yourself. Sooner or later the kid who won't let anyone touch his ball is going to
    notice he is just standing there holding a ball. Then when he throws it to somebody it will be his own idea and he
    will probly do it again even when no one is watching.
  - >-
    Our school board says uniforms will stop kids from being teased about clothes. I went to a uniform school until last
    year, and I would like to report that it did not work.

    We all wore navy shirts and tan pants, so people simply looked at whatever was left. They looked at shoes,
    backpacks, and phone cases. They could even tell whose shirt was secondhand, because navy fades, and when you stand
    in a line of thirty identical shirts the faded one really shows. With regular clothes, an old shirt might just be
    your favorite.

    The board also says uniforms save money. That would be true if we wore them instead of other clothes, but nobody
    wears tan school pants to a birthday party. My mother had to buy both kinds, and I outgrew both kinds at the same
    time.

    I will admit that mornings were easier. I never had to decide anything, and I missed the bus less. However, anyone
    who wants that can lay out an outfit the night before. It doesn't take a rule for six hundred people.

    If teasing is the problem, the school should deal with the students who do it. Changing the shirts only gives them a
    few days off while they find something new.
  - >-
    "It doesn't matter who wins." Adults say this all the time, and then they keep score. I think winning does matter,
    but mostly while the game is still going.

    Have you ever played against someone who doesn't care? It is awful. They let the ball roll past and you get a point
    and the point feels like nothing. A game is only exciting when both sides want the same thing and only one can have
    it. So trying to win is actually something nice you do for the other player. You are giving them somebody worth
    beating.

    But if winning was the only thing that mattered, the smartest plan would be to always play against toddlers. You
    would be undefeated. Nobody does that, and most people would even pick a close game they might lose over an easy
    one. That shows that what we really want is to find out how good we are. It's also why cheating is pointless,
    because you get the win and you still haven't found out.

    So my answer is care as hard as you can until the whistle blows. After that the wanting has done its job and you can
    put it down and shake hands.
  - >-
    Should kids get paid for chores? I say only for some.

    My first reason is that a lot of chores are just undoing your own mess. I am the one who put the socks on the floor.
    If I got a quarter for picking them up then I could get rich by throwing more socks. Nobody pays my dad for cooking
    and he is cooking for four people.

    My second reason is that when something has a price you are allowed to say no thanks. My brother used to get a
    dollar for emptying the dishwasher. Then Grandma sent him forty dollars for his birthday and he said he was retired.
    My mom got mad but he kind of had a point, because she is the one who turned it into a job. The dishes still needed
    doing whether he needed a dollar or not.

    But I do think we should get paid for big extra things like washing the car or cleaning out the garage. Those are
    things my parents might pay a stranger for, and it's okay if I turn them down. Also kids are too young to get hired
    anywhere so we need some way to earn. When I know a toy costs three car washes I look at it a lot longer before I
    buy it.
  - >-
    People say you learn from your mistakes but I have spelled neccesary wrong about a hundred times so it can't be
    automatic.

    A mistake only tells you that something went wrong. It doesn't tell you what. If you get a paper back with a red X
    and you shove it in your desk, you know exactly as much as you did before and now you are also sad. The learning
    part is when you go back and hunt for the spot where you went off. That is no fun because you have to stare right at
    the thing that embarased you, so lots of people skip it.

    I do think a mistake can teach more than getting it right, if you do the hunting. When you get it right you don't
    ask why. You might have just guessed, and you will walk around thinking you understand. Getting it wrong shows you
    there is a hole.

    Also some mistakes cost too much to learn from. You shouldn't find out about thin ice by falling through it. For
    those it's better to believe somebody who tells you.

    So I would change the saying. You can learn from your mistakes if they are small enough and you go back and look at
    them.
  - >-
    I love the zoo, so I was hoping that when I thought about this question the answer would be that zoos are fine. I
    only got halfway there.

    It depends on how much the animal has to give up. Some frogs spend their whole life around one little pond. If you
    give that frog a tank with the right plants and bugs and no snakes, he has nearly everything he had before. But a
    wild polar bear walks for miles and miles over the ice. No zoo can build that. The one I saw went nine steps, swung
    his head, and went nine steps back, the entire time I was eating my pretzel.

    The best argument for zoos is that they save animals from going extinct. That really happened with the California
    condor, which was bred in zoos and then let go. But that is a reason for keeping animals that are going to be let
    go, or whose chicks are. It doesn't explain the bear. His problem is that the ice is melting, and making more bears
    won't make more ice.

    Zoos should keep the animals that fit and the ones they are really rescuing. Fewer people might buy tickets without
    the big famous ones, and I don't know how to fix that. I would still go.
  - >-
    A promise is different from a plan. If I say I'll probably come over, you know I might not. If I promise, you go
    ahead and tell other people you are busy and you get the snacks out. You have built your day on top of what I said.
    That is why breaking it does damage.

    So "I don't feel like it anymore" can never be a good enough excuse. Promises were invented for exactly the times
    when you don't feel like it. If you were sure to still want to, nobody would need you to promise. Getting invited to
    something better is no excuse either, because that means you really only promised to come unless you got a better
    offer, and you left that part out.

    However, suppose I am on my way and I find a little kid who is lost and crying. I should stop, even if it means I
    never show up. My test is to ask what the other person would have said if we had known ahead of time. Any decent
    friend would have said of course, help the kid. They would not have said of course, ditch me for a party.

    Even then I owe them an explanation and another day. They still sat there waiting, no matter how good my reason was.
  - >-
    I think we should learn cursive but only how to read it.

    Last year we did cursive for twenty minutes every day and I still can't make a capital G. And I have not used it one
    time since then. When I write a report I type and when I write a note I print. The teacher said cursive is faster
    but it is only faster after you practice a ton, and if I practiced typing that much it would be even faster then
    that.

    But reading it is different because there is already a lot of cursive in the world and it's not going to turn into
    printing. My great grandma left us a box of recipes and my big cousin who is in high school couldn't read them, he
    thought flour said flower and he couldn't get butter at all. It was like she wrote in code and she was only trying
    to tell us how to make rolls.

    The good thing is reading is way quicker to learn. Most of the letters look like the regular ones with tails. There
    is only a few weird ones like r and s and z. I bet we could do it in two weeks, plus one day for signing our own
    name, and use the rest of the year for typing.
  - >-
    Is it okay to lie to be nice? Mostly I think no, and my main reason is that it wrecks your compliments.

    Say you have a friend who tells everybody their drawing is amazing. One day you work really hard and draw the best
    thing you ever drew and she says it's amazing. Well, so what? She would have said that anyway. Now she has no way to
    tell you when she really means it. She used the word up.

    Another reason is the person might act on what you said. If you tell someone their singing is great, they might go
    sign up for the talent show. Then they find out the truth from a whole gym full of people when they could have found
    out from one person who likes them. You didn't get rid of the hurt, you moved it to later when you wouldn't have to
    be the one doing it.

    The hardest case is presents. If somebody knits you an ugly sweater it is already knitted and the truth won't fix
    it. But not lying doesn't mean you have to say every thought in your head. You can say, "This must have taken you so
    long, thank you." That is true, and it's the part that matters most. There is nearly always something true and kind
    if you look for a second.
  - >-
    Cats should be kept inside. I know that cats disagree with this.

    One reason is birds. People think if they feed their cat it won't hunt, but our neighbors cat Pickle is very well
    fed and he got two baby robins this spring and didn't even eat them. You could say that's just nature. But a wild
    hunter like a fox goes hungry when there aren't enough animals to catch, so there can never be too many foxes.
    Pickle has a bowl. He could catch every last bird on the street and he would still be fat and healthy and ready for
    more. So it is not really nature, it's nature with us helping one side.

    The other reason is the cat. Cats know about dogs and hawks from instinct but they do not understand cars. They like
    to sleep under them because it's warm.

    The best thing the other side says is that indoor cats get bored, and that's true, ours used to shred the toilet
    paper. But bored can be fixed. We got her a shelf by the window and I drag a string around for her after dinner. She
    gets to pounce and nothing dies. You can't fix the road with a piece of string.
  - >-
    Everybody has heard a sorry that somebody got forced to say. It goes "sor-REE" and they are looking at the ceiling.
    I don't think it counts and I don't think teachers should make us do it.

    The point of sorry is it gives you information. It tells you the person wishes they didn't do it, so they probably
    won't again and you can relax. But if they had to say it or lose recess then all you found out is they like recess.

    Also it makes it worse for the one who got hurt. Because now you are suppose to say "that's okay" and it isn't okay,
    and if you are still upset then all of a sudden your the one being difficult. The other kid said one word and he's
    done. So both people had to say something they don't mean and the teacher thinks it's solved.

    What I would do is make them fix it. If you knocked over somebodys tower you pick up the blocks. You can force that
    and it still works, because the tower is back up no matter how you felt about it. Then leave the sorry for later.
    Lots of times people don't feel bad until they cool off, and if they come and say it then you know it's real because
    nobody made them.
  - >-
    Our library is deciding whether to get rid of late fees on kids' books. I think it should.

    The fee is supposed to make you bring the book back. But think about when you actually have to pay it. You pay when
    you bring the book back! As long as you stay away, nothing happens. I once found a shark book behind my bed that was
    two months late, and I was so nervous about what it would cost that I put it back behind the bed. The library didn't
    get its money or its book, and I didn't go there all summer.

    Also, kids can't drive. I can finish a book on time and put it by the door, but if my mom has to work Saturday, it's
    late. A punishment can't teach me to do better at something I'm not in charge of.

    Some people worry that without fees everyone would keep books forever, and that isn't fair to whoever is waiting. I
    agree there has to be something. My idea is that you can't check out a new book until the late one is returned, and
    the minute it is, you're all clear. That way walking in with the book ends your trouble instead of starting it.
  - >-
    Should you forgive a person who isn't sorry? At first I was going to write no, because it seems like giving a prize
    to somebody who didn't even enter. Then I thought about who is stuck if you don't.

    Staying mad is a lot of work. You have to keep remembering it and thinking up things you should have said. Meanwhile
    the person who isn't sorry is eating their dinner and feeling fine. They don't even know they are being punished.
    And if your rule is that you can't stop until they apologize, then they get to decide when you feel better. That is
    a lot of power to give to someone who was mean to you.

    But I think people mix up two things. Forgiving means I quit wishing something bad would happen to you. It doesn't
    mean everything goes back how it was. If you broke my stuff on purpose and you aren't sorry, that tells me you might
    do it again, so I'd be dumb to lend you more. I can be done being angry and still say no.

    So yes, forgive them when you are ready, since that part only takes one person. Being friends again takes two, and
    for that they do have to be sorry.
  - >-
    Read the book first or watch the movie first? Everyone says book. I say movie, at least if you are a slow reader
    like me.

    The hardest part of a big book is the begining. There is ten people with strange names and I can't remember who is
    whose uncle, so I quit. That happened to me two times with The Hobbit. After I saw the movie the dwarfs had faces
    and I could keep them apart and I got all the way to the end.

    My next reason is about being disapointed. Movies usually have to cut stuff out. So if you read first you sit there
    the whole time going, where is the good part, they skipped it. But if you watch first then the book is like bonus
    scenes, and you get to hear what people were thinking too. One way you lose stuff and the other way you gain stuff.

    It's true you will know the ending. But whichever one goes first spoils the other one so that is kind of a tie. The
    only time I'd say book first is a mystery, because the whole fun is guessing, and you want the guessing to last a
    week and not just two hours.
  - >-
    I would rather have a few friends than one best friend, even though one best friend sounds more special.

    My first reason is simple. People get sick, and people move. If you only have one friend then every time she has a
    cold you eat lunch alone. And since you know that, you get nervous whenever she laughs with somebody else, and you
    start acting like a guard. Nobody likes being guarded. So needing one person that much can be the very thing that
    makes you lose them.

    My second reason is that no one likes all the same things you do. With one friend you either have to drag her along
    to stuff she hates or give it up. With a few you can be silly with one and build things with another and nobody has
    to pretend.

    The other side would say that a best friend really knows you, and you can't have that with a crowd. I agree about a
    crowd. Knowing someone takes hours and hours and there are only so many. That is why I said a few and not a lot. It
    should be enough people that you can have a fight with one and survive, but not so many that you wouldn't notice if
    one of them was sad.
  - >-
    Being bored feels terrible, but I think it is supposed to. It's like being hungry. Hungry feels bad so you will go
    find food, and bored feels bad so you will go find something to do.

    The thing is, making up your own thing to do is hard to start. You have to get the cardboard and find the tape and
    your first idea is usually dumb. Nobody goes to all that trouble when they are comfortable. You have to get so sick
    of lying on the rug that finding the tape seems better. If somebody hands you a screen the first minute you
    complain, the feeling goes away before it gets strong enough to push you off the rug. It is like eating crackers all
    afternoon so you never want dinner.

    I don't think all boredom is good, though. It only helps if you are allowed to do something about it. When you
    finish a test early and have to sit still with no book and no drawing, you get the push but there is nowhere to go.
    That is when people start kicking chairs.

    So adults should let us be bored sometimes, but then they have to let us make a mess. It isn't right to say "go find
    something to do" and then say "not that" to everything we find.
  - >-
    When it snows we should get a real snow day and not school on the computer.

    My first reason is the computer day doesn't work. We had one in January. Nine kids out of twenty four never got on,
    because the same storm that closes the roads also knocks down the wires. And at my house there is three kids and one
    laptop. So when we came back Ms. Reyes had to teach the whole decimal lesson over for the people who missed it. If
    you have to do it twice then you didn't save a day.

    My second reason is you can move school but you can't move snow. We only get good packing snow a couple times a year
    here and it's dark by five. By Saturday it is gray slush. Decimals will be exactly the same in June.

    I know that means adding days on the end of the year, and I will probably complain when it's hot. But a June day
    with everybody in the room is a whole day of school, and a computer day is about half of one. If there was a giant
    blizzard and we were out two weeks, then okay use the computers, because we would start forgetting things and there
    would be time to send everyone a packet. For one day just let us sled.
  - >-
    Which matters more, luck or hard work? My teacher probably wants me to say hard work. I think the true answer is
    luck, but you should act like it's hard work.

    Here is why I say luck. Nobody picks where they are born, or if they are healthy, or if there is someone home to
    read to them. There are people who carry water and dig in fields from morning to night, and they work harder than
    any millionaire. If work was the main thing they would be the richest people on earth. They aren't, so something
    else must be doing a lot of the deciding.

    But knowing that is no use when you have a test tomorrow. You can't get up early and practice being lucky. Work
    might be the smaller part but it's the only part with a handle on it. Also, some luck is wasted unless you worked
    first. If the star of the play gets the flu, that's only lucky for you if you learned the lines.

    The time to remember luck is when you are looking at other people. If you believe it's all hard work, then you have
    to believe everyone who is doing badly is lazy, and that will make you mean as well as wrong.
  - >-
    Teachers should pick the seats. I am probly the only one in this class writing that.

    When the teacher says sit wherever you want it sounds like everybody gets to choose. But really only the fast
    popular kids get to choose. The rest of us walk around with our binder hearing "this ones saved." I was new in
    October and I can tell you that it is the longest minute of the day. With a seating chart nobody can say I don't
    belong at that table because my name is taped on it.

    Also I like my friends to much. When I sit by Dario I don't hear the directions. I know that, but I can't go sit
    somewhere else because he would think I was mad at him. If the teacher splits us up then it's nobodys fault and we
    can both say aw man and then get our work done. And I only know Dario in the first place because we both got put by
    the pencil sharpener.

    The bad part is you could get stuck next to someone who hums or takes your erasers. That is why the chart should
    change every month, and you should be able to give the teacher a private note if it's really bad. You can stand
    almost anybody if you know when it ends.
  - >-
    Posters always say never give up. But if nobody ever gave up anything, we would all still be doing every activity we
    tried when we were little, and there would be no afternoons left to find the thing we are actually good at. Quitting
    has to be okay sometimes. The hard part is knowing when.

    Almost everything has a bad stretch near the start, when it isn't new anymore but you are not good yet. If you
    always quit there, you will only ever get the worst part of everything. So I don't think "this is hard" is enough of
    a reason. A better question is, if I woke up tomorrow and was great at this, would I want to do it? If yes, you only
    hate being a beginner, and that wears off. If no, then you are climbing a hill and you don't even want what's on
    top.

    It also matters who is counting on you. Leaving a team in the middle of the season can mean the others don't have
    enough to play, so you would be quitting for them too without asking.

    My rule is to finish the part you signed up for, and then decide on a day when it went well. Anyone wants to stop on
    a bad day. If you want to stop on a good one, you mean it.
  - >-
    There needs to be a crosswalk on Alder Street by the back gate of our school.

    The town says we already have one, and we do, but it is way down at the traffic light. All the apartments are
    straight across from the gate. To use the crosswalk you have to walk two blocks away from your house, cross, and
    then walk two blocks back. I timed it and it's seven minutes. Going straight across is about ten seconds. So almost
    everyone goes straight across, even the parents.

    You could say that we should just follow the rule. But the principal has been announcing that since I was in first
    grade and it hasn't worked yet. Kids are crossing there either way. The only thing the town gets to pick is whether
    the drivers are expecting it.

    Right now they are not, because we come out from between parked cars and the little kids are shorter than the hoods.
    That's why paint by itself isn't enough. It might even make kids feel safe when they still can't be seen. They
    should also take away the parking spot on each side and put up a blinking sign. A few people would have to park
    farther off, but they would only be walking on the sidewalk, and it would be a lot less than seven minutes.
  - >-
    When someone copies you grown ups always say take it as a complement. I think it is one, but that doesn't mean you
    have no right to be annoyed.

    It is a complement because nobody copies stuff they think is ugly. It's even more honest then saying "nice idea,"
    since people say that just to be polite but no one goes to the trouble of copying to be polite.

    So why does it feel bad? It's not like stealing a pencil, you still have your idea after. I think what they take is
    people knowing it was you. If you think up a cool way to do your poster and your neighbor does the same and she
    presents first, now you look like the copier. Of your own idea! And you can't say anything without sounding like a
    baby.

    But I can't say copying is always wrong because I learned to draw by copying, and I learned to talk that way too. If
    nobody was aloud to then everyone would have to start from nothing. So I think the answer is you can copy but say
    where you got it. If she just said "I got this from him" I wouldn't be mad at all, I would be proud. A complement
    only works if it has your name on it.
  - >-
    Should sixth graders be allowed to use calculators? I believe it depends on what the lesson is about that day.

    If the lesson is how to divide, then using a calculator is like bringing a scooter to run the mile. You get to the
    finish, but the finish wasn't the point. If the lesson is volume, though, the thing we are trying to learn is which
    numbers to multiply and why. Last week I understood every box problem and still got four wrong from carrying
    mistakes. My grade said I didn't understand volume, which was not true, so it didn't even tell my teacher the right
    thing to help me with.

    Some students say we never need to do it by hand since adults all have phones. The trouble is that a calculator
    answers what you typed and not what you meant. My lab partner missed a decimal point and wrote down that our bean
    plant grew 45 centimeters overnight. He didn't notice anything odd. You only get a feeling for what size an answer
    should be by working out a lot of them yourself.

    Therefore, I would allow calculators once we have passed that skill by hand, and I would make everyone write down a
    rough guess before pressing any buttons.
  - >-
    Voting seems like the fairest way to decide things, and usually it is. If the group can only play one game, it's
    better to have a few people disappointed than a lot. But I do not think the majority should always get its way.

    First, the same people can lose every time. Imagine a little more than half the class likes kickball and the rest
    like tag. If you vote every day, it is kickball every day, all year. Almost half the people get none of the days.
    Each vote was fair but when you add them up it isn't. Taking turns would match what the class wants better than
    voting does.

    Second, some things are not the group's to decide. Everyone could vote that one kid has to hand over his dessert. It
    would win easily, since only one person has a reason to vote no. It's still his dessert.

    Third, voting can't make something true. If most of us think a whale is a fish, the whale doesn't change. For that
    kind of question you should look it up.

    Voting is good for things that belong to everybody, where there isn't a right answer, and where the losers have a
    real chance next time. Otherwise it's only the bigger group being bossy with their hands up.
  - >-
    I am eleven and my sister is seven and we both have to go to bed at 8:00. Older kids should get a later bedtime and
    I have reasons.

    To begin with, bedtime is for getting enough sleep, and you need less when you get bigger. Babies sleep most of the
    day and my dad sleeps seven hours so it has to go down somewhere in between. My sister is out in five minutes. I lay
    there until after nine looking at the smoke alarm blink. So I am not getting any extra sleep from this, just extra
    ceiling.

    Next, I have more to do. She has one worksheet and I have about an hour of homework plus clarinet. If our days end
    at the same time then she gets more free time than me.

    My mom says it's because we share a room and I would wake her up coming in. But right now we are both awake together
    and so we talk, and that keeps her up more. Once she is asleep you could vacuum her. And it's not unfair to her
    because she will get the same deal when she is eleven.

    We could try 8:45 for two weeks. If I am hard to wake up in the morning then I was wrong and I'll go back.
  - >-
    Finders keepers is a saying that was made up by a finder. I don't agree with it.

    Something doesn't stop being yours just because you don't know where it is. If it did then half my stuff wouldn't be
    mine right now. The person who dropped it didn't give it away, they didn't decide anything, their pocket just had a
    hole. And the finder didn't do anything to earn it exept look down. Also you can tell nobody really believes it
    because you never hear the person who lost something say oh well, finders keepers.

    But I don't think you have to go to the police about every penny. What I ask is, would somebody come back looking
    for this? Nobody is coming back for one coin and you couldn't tell whose it was anyway. Somebody is definitly coming
    back for a wallet. It isn't only about how much it costs, because an old chewed up teddy bear is worth nothing and
    some family is probably driving around the block right now.

    If you really try, like you turn it in and wait a long time and no one comes, then you can keep it. At that point
    it's either you or the trash. But whispering "is this anybodys" is not really trying.
  - >-
    Having captains pick teams in gym should be stopped. It takes almost ten minutes, and what we do for those ten
    minutes is line up the whole class from best to worst, out loud. We would never do that with spelling.

    The kids who get picked last are the ones who need the most practice. But after everybody has just watched you be
    last, no one passes to you, and you kind of hope they don't. So you touch the ball about twice and you don't get
    better and next week you are last again. Gym is a class. It's supposed to make the bad players better, and this
    keeps them the same.

    There is one good thing about captains, which is that the teams come out pretty even, because they take turns
    getting the best person left. If you just count off one, two, one, two, sometimes all the soccer kids land on the
    same side and it's twelve to nothing. That's no fun for either team.

    But Coach Whitlow already knows who is good. He could make even teams in his office and tape the list on the door in
    ABC order. We would get the same close game, nobody would know what number they were, and we would have ten more
    minutes to play it.
  - >-
    If you do something good just so people will notice, is it still good? I have gone back and forth on this.

    Suppose one person gives food to a hungry family and never tells, and another gives the same food and brags about it
    for a month. The soup tastes the same. The family is just as full. If we told all the show-offs to stop until they
    had nicer reasons, there would be a lot less soup, and the people who paid for that would be the hungry ones. So I
    think the deed is still good.

    What it doesn't do is prove the person is good. Someone who helps for the clapping will stop when there is no one
    around to clap, and a lot of the help people need is in private and boring. You can't count on him the way you can
    count on the quiet one.

    There is also one kind of bragging that really does spoil it. That's when you say who you helped. If you announce
    that you gave a girl your old coat because she couldn't afford one, now she has to wear that coat in front of
    everybody. She might rather have been cold. So show off if you have to, but leave the other person's name out of it.
  - >-
    Do graphic novels count as real reading? My reading log says no but I think they should.

    People think the pictures do the work for you. Actually a lot of times the picture and the words say opposite
    things. A girl will say "I'm fine" and she is squeezing her backpack strap and everybody else is drawn far away.
    Nothing tells you she is lonely. You have to figure it out, and that is called an inference, which is the exact
    thing we have been doing worksheets on since September.

    Also they help with hard words. When my family moved here I didn't know much English and in a chapter book if I
    missed three words I was lost. In a comic I could see the man was furious so now I knew furious. I didn't have to
    stop and get the dictionary so I kept going, and I read way more.

    I do see one problem. The log goes by pages, and I can do a hundred pages of comics while my friend does twenty of
    her horse book. That isn't fair to her. And it's true comics don't get you used to long paragraphs, which we need
    for science. So count minutes instead of pages and make us do some of each kind. But don't say I read nothing last
    night, because I did.
  - >-
    Some people say that if you stand and watch someone get picked on, you are just as bad as the bully. I think you are
    partly to blame but not just as bad.

    You are partly to blame because bullying is a kind of show. That's why it happens so much where there are people
    around. The bully says something and then looks to see how it went over. If everyone stays and nobody objects, he
    counts that as a yes. And the kid getting picked on can't see inside your head. You might be thinking "this is
    horrible," but from where he is, you look exactly like somebody who agrees.

    Still, it's not equal. If the watchers all stayed home, the bully could still be mean. If the bully stayed home, the
    watchers wouldn't hurt anyone. Also the bully is doing it for fun and most watchers are only afraid of being next.

    I think it matters to get this right, because if you tell kids they are already as bad as the bully, they won't want
    to admit they saw anything. It's better to tell them there are small things that count. You can not laugh. You can
    go get a teacher. You can sit by the kid afterward so he finds out what you were really thinking.
  - >-
    Please do not feed bread to the ducks at Miller Pond. I used to do it every Sunday so I am not saying you are a bad
    person.

    It seems like it must be good for them because they love it. But I love marshmellows. Bread fills a duck up so it
    doesn't go looking for the bugs and water plants that have what it needs, and that's worst for the babies because
    they are still growing there bones and wings.

    You might think, well I only bring two slices. The trouble is you only see your own two slices. I was there for a
    whole birthday party once and family after family came with a bag, and each one thought the ducks looked hungry. By
    the end they weren't even eating it. It just sinks and rots, and that is part of why the corner by the dock is green
    and smells.

    Some people worry the ducks will starve if we quit. But there were ducks way before there was bread, and they have
    wings, so if our pond runs low some will go to a different pond. We only have so many crowded here because of the
    free food. If your little brother really has to throw something bring a few peas. Or just watch them tip upside
    down, which they do more when they have to find their own lunch.
  - >-
    Jealousy is supposed to be a bad feeling, but I think it can be useful if you read it right.

    I noticed that I am not jealous of everything. Somebody can win a huge trophy for wrestling and I just think good
    for him. But if somebody's story gets read out loud instead of mine, my stomach goes hot. So that tells me I care
    about writing, more than I was admitting. You can fool yourself about what you want, but it's hard to fake being
    jealous.

    The danger is there are two ways to make the feeling stop. It comes from the gap between you and the other person,
    so you can either go up or pull them down. Pulling down is much faster. All you have to do is whisper that her story
    wasn't that great. But after you do, your own story is exactly as good as it was before, and you can't go ask her
    how she did it, and she was the best person to ask.

    Sometimes you're jealous of a thing you can't work for, like being tall or having a dad who lives at home. Then I
    don't think it is useful. It just hurts, and the most you can do is remember that they didn't get it by taking
    yours.
  - >-
    In a group project everybody should not get the same grade. A grade is supposed to tell what you know. When we did
    Egypt, one boy in my group got an A and I am pretty sure he still doesn't know which continent it's on.

    Teachers say that sharing a grade makes us work together. What it really does is start a contest of who can stand to
    wait the longest. The person who cares most about grades always cracks first and does the whole thing on Sunday
    night. The others know she will, so why would they start? And to be honest that person can be a problem too. I have
    been her. I redid somebody's map because I was scared it would bring my grade down, and after that he quit trying,
    and I don't blame him. If his map was only his grade I would have left it alone.

    It is true that if the grades are totally separate, we might each do our own corner and never talk, and then it's
    not a group. So I would make most of the grade for your own part and a small piece for how well the parts fit
    together. The teacher could also ask each of us two questions about the poster. It would take about a minute to find
    out who had read it.
  - >-
    Should you get in trouble for an accident? I think it depends on what you were doing right before.

    If you are walking along normal and someone opens a door into you and your paint spills, there is nothing to punish.
    Punishing is so you will choose different next time and you didn't choose anything. What are you suppose to do, not
    walk?

    But say you are swinging your backpack around your head and it hits somebody. You can say I didn't mean to and
    that's true, you didn't mean to hit them. But you did mean to swing it, and you knew there was people there. That
    part was on purpose. So you should get in some trouble, just not as much as a person who aimed. And I think the kid
    next to you who was swinging his too and happened to miss should get the same, because he did the same thing you did
    and only got lucky.

    One more thing is cleaning up is not a punishment. Even in the first kind of accident the paint is still on the
    floor and somebody has to get it. People yell "but it wasn't my fault" like that makes it disapear. You can be
    totally innocent and still go get the paper towels.
  - >-
    If I had one ride in a time machine, would I go to the past or the future? I pick the past, and I would go a long
    way back.

    My main reason is that the future is coming anyway. If I want to see fifty years from now I only have to eat my
    vegetables and wait. Using my one ride on that is like spending a wish on next Tuesday. I could go farther, like a
    thousand years, but then I have no idea what to pack or if there is even air. With the past I can look it up first.

    Also I don't think I want to know. If I saw something terrible I would have to come home and do fifth grade with
    that in my head, and nobody would believe me. If I saw something great it would spoil the surprise.

    I would go see the dinosaurs, because there are things about them that bones can't tell very well, like what noises
    they made and how they played. People from history at least wrote stuff down. One afternoon with a camera could
    answer questions scientists might never get any other way. The risk is that I step on something and change history,
    so I would stay in the machine with the window cracked. That also helps with the other risk, which is getting eaten.
  - >-
    Are older people always wiser? Usually, I think, but not always, and it helps to know why.

    What old people have is that they have seen how things turn out. The first time you have a big fight with a friend,
    it feels like your life is over, because you have never been on the other side of one. A grandmother has been
    through dozens. When she says it will look different in a week, she isn't guessing. No kid can get that just by
    being smart, because the only way to see the end of something is to be around long enough.

    But that only works for things that stay the same. Friends and being sad are about the same as they always were. If
    something was only invented a little while ago, then an old person and a kid have known it for the same amount of
    time, and the kid has probably spent more of that time on it.

    Also the years only help if you were paying attention. A person who always thinks it was somebody else's fault can
    have the same argument for his whole life and never get any better at it.

    So "because I'm older" is a good reason for me to listen, but it shouldn't be the whole answer. If the years taught
    you something, you should be able to tell me what.
  - >-
    My parents and I disagree about whether a sixth grader needs a phone. I have thought about their side, and I now
    believe I need half of one.

    Here is my problem. Twice this fall, practice ended early and I sat on the curb for forty minutes. My dad says he
    survived without a phone, but when he was twelve there was a pay phone outside the gym. Now there isn't, and the
    office locks at four. Since everyone assumes you can be reached, coaches change plans at the last second in a way
    they probably didn't back then.

    Their worry is that I will stare at videos all night and talk to strangers. I wish I could say they are wrong.
    However, I know how I act with the tablet, and I have watched my cousin turn into the top of a head.

    Then I noticed that none of my reasons need the internet, and nearly all of their reasons do. A flip phone would get
    me off the curb, and nobody has ever stayed up until midnight gazing at a flip phone. It's also cheaper if I lose
    it. It would be a little embarrassing, but if I turned it down for that, it would prove that getting a ride was
    never my real reason.
  - >-
    Money can't buy happiness is something people say when they have enough money. I think it can buy some.

    My first reason is that money gets rid of a lot of sad things. If your tooth hurts, money fixes it. If the house is
    cold, money turns on the heat. When a family doesn't have enough, the parents whisper in the kitchen and the kids
    stop bringing home field trip forms. Give that family some money and they really would be happier, and it's kind of
    rude to tell them they wouldn't.

    But it stops working after a while. The first coat changes your whole winter. The second coat is nice. The tenth
    coat doesn't do anything because you were already warm. And you get used to stuff. Try to remember what you begged
    for two birthdays ago, and then try to remember where it is.

    Also some things get ruined by paying. You could pay a person to sit with you and laugh at your jokes but you would
    know why they were laughing. What you wanted was for them to like you for free.

    In conclusion money is good at making bad things stop and not so good at making good things start. That means the
    same dollar does more when it goes to somebody who doesn't have many.
  - >-
    Every school should teach swimming, even if it means less of the other sports.

    The reason is pretty simple. If you never learn volleyball, the worst thing that happens is you are bad at
    volleyball. If you never learn to swim you could die. And you can't just decide to stay away from water, because a
    lot of people who drown weren't planning on going in. They slipped off a dock or the boat tipped.

    Some people say that is the parents job. But lessons cost money, and if your parents can't swim they can't teach you
    and they're usually scared to take you to the pool. My mom can't swim because her mom couldn't. It gets handed down
    like that. School is the one place every kid goes so it is the one place that could catch the ones who got skipped.

    I know we don't have a pool and they cost a fortune. But the Y is ten minutes away and it's nearly empty in the
    morning, and the buses are just parked then. We wouldn't need to go every year either, since swimming mostly stays
    with you. We don't need the butterfly. Just teach everybody to float, get to the side and climb out, and do it once
    with clothes on because that is what you'll be wearing if you fall in.
  - >-
    Getting even sounds like it should work. They did one thing, you do one thing, now it's a tie and everybody can go
    home. The problem is that I have never seen it end in a tie.

    I think this is because you feel the shove you get but you don't feel the shove you give. So theirs always seems
    harder than yours. You push back what you think is the same amount, and to them it feels like extra, so now they
    think you owe them. Both people honestly believe they are one behind. That can go on for years, especially with
    brothers.

    Another thing is it doesn't get you your stuff back. If somebody rips your picture and you rip theirs, you still
    have a ripped picture. And before, anybody could see who was wrong. Now the teacher walks up and sees two rippers.

    People say if you don't get them back they will think they can do it whenever they want. That is a real worry and I
    don't think you should just take it. But you can say stop in a loud voice, or quit playing with them, or make them
    tape it. Those all show you won't put up with it, and they don't hand the other person a turn.
  - >-
    I think our town should switch to a light show instead of loud fireworks, or at least keep the loud ones to one
    night.

    Most fun things that are noisy, you can choose not to go. If you don't like concerts you stay home. But fireworks
    come to your house. Our dog Juno gets in the bathtub and shakes so hard her tags jingle, and you can't explain to a
    dog that it's a holiday. Mr. Abbott next door was in a war and he drives out to his sisters farm every Fourth of
    July. It seems backwards that a soldier has to leave town so we can celebrate the country.

    When I asked people what they like about fireworks they said the colors and staying up late and everybody being on
    blankets together. Only my uncle said the boom. So we could keep almost all of what people like and drop the part
    that hurts.

    If that is too much change then just have one night with a set time. The worst part is really the people who shoot
    them off all week whenever they feel like it. When we know it's 9:30 we can give Juno her pill and turn on the fan.
    We can't get ready for a bang that might come any time.
  - >-
    Is it better to ask for help or figure it out yourself? I say try first and then ask, and the order is important.

    If you ask right away the helper does the thinking. It all makes sense while they are talking so you think you got
    it, then they walk off and it's gone. It is like riding in the back seat, you can go to a place lots of times and
    still not know the way. Plus all you can say is "I don't get it" so they don't know what to explain. If you tried
    first you can point and say I was fine until right here.

    But never asking is bad too. I used to be like that because I didn't want to look dumb. The thing is the next lesson
    is built on top of the one you didn't get, so now you don't get two things, and now it's even more embarassing to
    ask because you have to admit how long you been lost. It only gets more expensive.

    How I tell it's time is I check if I am still trying new things. If I have another idea I keep going even if it's
    slow. If I am doing the same wrong thing over again only pressing harder with the pencil, I put my hand up.
  - >-
    The empty lot behind the cafeteria is going to be either a garden or a basketball court. I like plants more than
    basketball, but I am voting for the court.

    The biggest reason is the calendar. Where we live, you plant in May and things get ripe in July and August. We get
    out June 10th. So we would do all the digging, leave right when it needs watering the most, and come back to dead
    tomatoes. I know this can happen because it happened to the planters by the front office. A court doesn't care if
    you ignore it all summer, and the neighborhood kids could use it while we are gone.

    Second, think about how many people get to use it. A garden would be for one class at a time, with a teacher, and
    the rest of the day it would be a place we get told to stay out of. A court would be full at every recess. It would
    even help kids who don't play, because the basketball people would finally get off the four square area.

    The garden side says we would learn science, and they are right. But you can watch a bean sprout in a cup on the
    windowsill, even in February. There is no windowsill version of basketball.
  - >-
    Some people act like changing your mind means you lost. They say "but you SAID" as if they caught you stealing. I
    think it is usually a good sign.

    Nobody is right about everything on the first try. So if there is a person who has never changed his mind, it can't
    be because he was never wrong. It means he still has every wrong idea he ever had. And what would be the point of
    arguing, or even writing essays like this one, if no one was allowed to be convinced?

    It isn't the easy way out, either. The easy thing is to keep going and get louder. Saying "oh, you're right" in
    front of people makes your face burn, so a person who does it must care more about the answer than about their face.

    There is a weak kind, though. That is when you love a song until the cool kids say it's babyish and then suddenly
    you always hated it. Nothing about the song changed and you didn't learn anything new about it. You only learned who
    was on which side. So the way to tell the two kinds apart is to ask the person what changed their mind. If they can
    tell you a fact or a reason, good. If they just kind of look over at somebody, that's the weak kind.
  - >-
    My parents rule for video games is thirty minutes and then the timer goes and it's off that second. I think there
    should be a limit but it should go by rounds and not by minutes.

    A game is not like a book where you stick a bookmark in. The one I play has matches with three other real people and
    you can't pause it. If I shut it off in the middle my team loses because of me and I get a penalty for leaving. You
    would never pull a kid off the soccer field in the middle of a play because a egg timer rang. That's why I yell, and
    then my mom says see, games make you crabby. But I am not crabby when I get to finish.

    A match is about ten minutes so three matches is around the same as I get now. I'm not trying to sneak more. Some
    days it would be a little over and some days under.

    I am not asking for no limit because I tried that at my uncles and I played till my eyes felt sandy and I wasn't
    even having fun. The game always makes you want one more. So the number should get picked before I start, when I am
    still sensible, and if I start a fourth one I lose tomorrow.
  - >-
    "I was only joking" is what people say after somebody's face falls. Does that make it okay? I don't think the joker
    gets to be the one who decides.

    A joke is supposed to be fun, so if it's about a person, you can check by looking at that person. Friends do tease
    each other and it can be great. But when it's the good kind it goes both directions, and it's about stuff they don't
    really mind, like how they always lose their shoe. If it always goes one direction and it's about the thing they are
    most worried about, it is just an insult with an escape door. You get to say the mean thing, and if they complain
    you get to say they have no sense of humor, so you get them twice.

    To be fair, you can't always know what somebody is touchy about. Anyone can hit a sore spot without meaning to, and
    if we had to be totally sure first, nobody could ever be funny.

    That is why I think the real test is the second time. If you truly wanted them to laugh, and they didn't, then your
    joke flopped and you would drop it. If you tell it again after you saw that it hurt, then hurting must be the part
    you liked.
  - >-
    Year-round school does not mean more school. I thought it did and I was ready to write a very angry essay. It is the
    same number of days, but with a short summer and several breaks spread around. After learning that, I am still
    against it for our school, only more calmly.

    The main argument for it is that we forget things over the long summer. We do. But I also forget things over winter
    break, and that is only two weeks. It takes our class several days to get going after any vacation. With four breaks
    we might just trade one big forgetting for four medium ones.

    Second, our building has no air conditioning. On the third floor it was 88 degrees in the first week of September,
    and people were sticking to their worksheets. A day in late July would count on the calendar, but I doubt anybody
    would learn much.

    Finally, the high school is not planning to switch. My brother is the one who watches me when school is out. If I am
    home for three weeks in October and he isn't, my mother has to pay someone or miss work.

    It might be a good plan in a town with cool classrooms where all the schools change together. We should fix those
    two things before we vote on it.
  - >-
    Is it better for a leader to be liked or to be strict? Most kids would say liked, but I have been in groups with a
    leader who needed everyone to like them and it was miserable.

    The reason you have a leader at all is that people want different things and somebody has to pick. Picking means
    someone hears no. A leader who can't stand that says yes to whoever talked last, or whoever whines the most. So the
    pushy people get their way and the polite people get the leftover jobs. By trying to be nice to everybody he ends up
    being worst to the nicest ones.

    But a leader who is only scary has a different problem, which is nobody tells him anything. If you get yelled at for
    bad news, you hide it. So he is the last one to find out the project is falling apart. And people only work while he
    is looking, and he can't look everywhere.

    If I have to choose I choose strict, but the calm kind, where the rule is the same for his best friend and for
    himself, and you don't get in extra trouble for admitting something. The funny part is that people usually end up
    liking that kind of leader. It just takes longer.
  - >-
    Cooking should be a class in middle school. Not everybody is going to use the parts of a volcano but everybody is
    going to get hungry, about three times a day, forever.

    If you can't cook you have to pay someone who can. My oldest sister went to college knowing calculus and she spent
    all her summer job money by Thanksgiving on delivery burritos. One burrito was fourteen dollars. My mom showed her
    that for that much you can make beans and rice for most of a week. It's not that she was lazy, she just didn't know
    what to do with a dry bean.

    You could say learn it at home. But at home dinner is always in a hurry, and it's faster for the parent to do it
    then to watch you slowly peel one carrot. So you get told to go set the table. A class is the only place where being
    slow is expected.

    Some parents are nervous about knives and stoves. But we are going to use them someday no matter what, and a lot of
    us are already home alone after school. I didn't know until this year that you can't put water on a grease fire.
    That is exactly what I would of done. I'd rather find out things like that with a teacher standing there.
  - >-
    I think waiting for something does make it better, but only a certain kind of waiting.

    When you know a good thing is coming you get to enjoy it before it's even here. You think about it in bed and cross
    off days and plan what you will do first. The thing itself might only last an afternoon but you got a whole month of
    fun out of it. If it showed up the second you wanted it you would only get the afternoon. Waiting also sorts out
    what you really want, because lots of wants go away by themself in a week, and so the ones that are left are the
    good ones.

    But it has to be waiting where you know when. "On Saturday" is fun. "We'll see" is not fun, because you can't look
    forward to it, you can only worry and keep asking. And it has to be something extra. Nobody enjoys their medicine
    more because they had to wait for it with their ear hurting.

    Also you can overdo it. If you wait too long you keep making the thing better and better in your head until the real
    one can't keep up, and then you open the box and it's just a regular thing made of plastic. So the best is a medium
    wait with a date on it.
  - >-
    Our class gets one field trip and the choices are the amusement park or the cave. I pick the cave even though roller
    coasters are more fun.

    My first reason is you don't really get that much roller coaster. The bus gets there at ten and leaves at two. Take
    out lunch and getting counted, and the lines are about forty five minutes, so that's maybe four rides. Each ride is
    two minutes. We would be selling wrapping paper all fall for eight minutes. In the cave you are in the cave the
    entire time.

    My second reason is it's supposed to be a class trip. At the park we would split up right away into who is tall
    enough and who gets sick and who brought spending money. Some people would spend the day holding everybody's
    sweatshirts. The cave tour has a paved path that Lena's wheelchair can go on, I checked, and we would all be
    together when they turn off the lights to show us real darkness.

    Last, when the teacher asked who has been to the park nearly every hand went up, and for the cave it was two.
    Families already take their kids to the park. The school should use its one turn on someplace we would never get to
    otherwise.
  - >-
    Should people have to earn your trust, or should you just give it to them? "Earn it" sounds smart, but there is a
    hole in it. How is anybody supposed to earn it? The only way to show that you give things back is if someone lends
    you something. If everybody waited for proof, no one could ever get any proof. Somebody has to go first.

    That doesn't mean you hand a stranger your diary. I think you should go first with something small enough that you
    could stand to lose it. Lend a pencil. If the pencil comes back, lend a book. That way the worst that can happen is
    you are out one pencil, and you found out something pretty important for a cheap price.

    You will get fooled once in a while doing this. But the person who trusts nobody makes mistakes too, he just never
    finds out about them. You notice when someone steals from you. You don't notice the good friend you would have had
    if you hadn't been so suspicious.

    It's different after someone has already let you down. Then you do have proof, and it's the bad kind, so they can't
    expect to start where they left off. They have to go back to the pencil.
  - >-
    I don't think we need pennies anymore. My grandpa says this is a terrible opinion.

    Money is for buying things and there is nothing you can buy with a penny. Even the gumball machine won't take them.
    People leave them in a dish at the gas station for strangers, and you don't see a dish like that for dollars. So
    they go home and sit in a jar, and then the stores run out and need more, and those go in jars too. And we read that
    a penny costs more than one cent to make. If I had a lemonade stand that worked like that my parents would shut it
    down.

    Grandpa says if we round to the nearest nickel the stores will always round their way and cheat us. But you only
    round the total at the end, and it goes down as often as it goes up. A store can't plan for it very well because
    they don't know how many things you'll put in your cart. Canada quit using pennies and they seem okay.

    His other reason is that he just likes them, and that it's disrespectful to Lincoln. I can't argue with liking them.
    But Lincoln is also on the five dollar bill, and people actually bend over to pick that up.
  - >-
    Do you have to follow a rule if you think it is stupid? Most of the time I think yes, while you try to get it
    changed.

    One reason is that a rule that is working looks useless. If nobody is allowed to run by the pool then nobody cracks
    their head, and then you look around and think, why do we have this rule, nobody ever cracks their head. You can't
    see the stuff it is stopping. So before you decide it's stupid you should at least ask what it's for.

    Another reason is everybody thinks a different rule is the stupid one, and it's usually whichever one is in their
    way right then. If I get to skip mine then the kid who thinks waiting in line is stupid gets to skip his. And
    sneaking doesn't fix anything, the rule is still there for everyone who is too honest to sneak.

    But stupid is not the same as wrong. A stupid rule wastes your time. A wrong rule makes you hurt somebody, like if
    it said certain kinds of people can't sit with you. You shouldn't obey that even for a day, because someone else is
    paying while you wait. That kind you should break right out in the open and say why. If you would only break it when
    nobody is looking it's probably just the annoying kind.
  - >-
    Taking away recess is a bad punishment for not sitting still. Think about who it happens to. It's the kid who is
    tipping his chair and drumming and getting up to sharpen a pencil that is already sharp. He has too much energy, so
    the school takes away the one time he could get rid of some. Then he is worse all afternoon and loses tomorrows
    recess too.

    I know because it's me. I was on the wall fourteen times before Christmas. If it worked you would think it would of
    worked by around the fifth time. It's always the same four of us on that wall, we are pretty good friends now.

    I get why teachers do it. Recess is the thing we care about most and they don't have much else to take. And it's
    true I bother people who are trying to read, and that's not fair to them, so I am not saying nothing should happen.

    But it could be something that uses up the wiggles instead of saving them. One time a sub made me carry all the
    dictionarys down to the library and stack the chairs at the end of the day. I didn't like it, so it still counted as
    a punishment. But after the dictionarys I sat through all of social studies and I even remember it, it was about
    canals.
  - >-
    Have you ever had to wait two hours for a ride? My grandpa does it all the time. I think driverless cars are a good
    idea because they would help people like him.

    Grandpa had to give up his lisense last year because he can only see out of the middle of his eyes. There is no bus
    on his road. So now if he wants to go to the store or see his friend Walt he has to call my mom, and she is at work.
    He hates bothering her so mostly he just doesn't go. His brain is fine and his legs are fine. The only thing he is
    missing is somebody to watch the road, and that is the exact thing a driverless car does.

    Another reason driverless cars are good is they don't get sleepy. When we drove home from Ohio my dad hit the bumpy
    strip on the side of the highway two times. He is a good driver but it was one in the morning. A computer is the
    same at one in the morning as it is at lunch.

    Some people say computers can glitch. That is true, my tablet does it alot. So I think the cars should have a spare
    computer that pulls over if the first one freezes. You can't put a spare dad in the car.

    In conclusion, we should have driverless cars. Then Grandpa could go see Walt whenever he felt like it.
  - >-
    I would not get in a driverless car even if you payed me. I don't think they should be aloud on regular streets yet
    and here is why.

    First of all, when I walk to school I have to cross Miller Street and there is no light. My mom taught me to look at
    the drivers face and wait until they look back. Then they do a little wave and I know its safe. But a driverless car
    doesn't have a face! How am I suppose to know if it stopped for me or if it stopped for something else and is about
    to go again? Little kids would just guess.

    Second, driverless cars use cameras to see the lines. Where I live there is snow on the lines from December to
    March. Our van has a backup camera and all winter it just shows brown because of the slush. My mom can turn around
    and look out the window instead. If the car only has sensers and they get covered up then it is like playing pin the
    tail on the donkey except you weigh two tons.

    I know that people crash too. But if a person is a bad driver that is only one bad driver. If the program has a
    mistake in it then every car with that program has the same mistake.

    That is why I am against driverless cars. They should test them in Minnesota for a few winters and then ask me
    again.
  - >-
    Going to school from home sounds awsome because you get to wear pajamas. I thought so too until I had to do it for
    six weeks when our school's roof was getting fixed. Now I think kids learn better at real school.

    One reason is the teacher can't tell when your lost. In class Mrs. Okafor walks around and looks at our papers. If I
    am adding the bottoms of the fractions she taps my desk and I fix it right then. At home she could only see my
    forhead. I did it wrong for nine days and I didn't ask for help because I thought I was doing it right. You can't
    raise your hand about a mistake you don't know about.

    Also not everybody has a quiet house. I share a room with my brother who is three. I did science in the laundry room
    and when the dryer was on I just watched her mouth move. My friend has his own desk and his own door and he did
    fine. At school we both get the same desk so it is more fair.

    Last, there is no recess. You can go outside but nobody is there. When me and Devon had a fight online he just
    clicked leave and we stayed mad for a month. At school we would of had to make up because we need each other for
    four square.

    So classes from home are okay for a emergency, but I would not pick them. Pajamas are not worth it.
  - >-
    Dear Senator,

    We learned about the Electoral College in social studies and I think you should get rid of it. I think the person
    with the most votes should be president.

    Our teacher had us try it with a vote for the class party. There was five tables with five kids each and every table
    got one point. At three tables pizza won 3 to 2. At the other two tables everybody wanted tacos. So pizza got three
    points and won. But then Amaya counted up the hands and it was 16 kids for tacos and only 9 for pizza! Nobody
    cheated or anything. It only came out that way because of where we were sitting. I don't think where you sit should
    change how much you count, and a state is basicly just where you sit.

    My teacher said this happend for real in 2000 and 2016. She also said the Electoral College is suppose to make
    people pay attention to small states. But when we did the vote again, nobody went and talked to the taco tables
    because they already knew how they would go. Everybody just crowded around the close tables. My aunt lives in
    Wyoming which has hardly any people and she says they don't come there either. So I don't think that part even
    works.

    Please change the Electoral College to the popular vote. I can vote in seven years and I would like it to be fixed
    by then. Thank you for reading my letter.
  - >-
    Dear Principal, I think you should let us bring our cell phones to school and use them at lunch and after the bell.
    I am not asking for during class.

    My first reason is plans change. Last month chess club got canceled and I didn't find out till 3:00. There was
    eleven kids in line for the office phone. When it was finally my turn my dad didn't pick up, because he works on a
    loud machine and can only check texts. You can't text from the office phone. I sat on the curb for a hour and Ms.
    Bell had to stay late to watch me. If I had my phone it would of took one text.

    My second reason is that kids already have them, they just hide it. They ask to go to the bathroom in the middle of
    math and check it in the stall. If they knew they could look at lunch I think most of them could wait. Its like how
    you don't sneak snacks as much if you know dinner is soon.

    You might be worried about kids taking mean pictures. I am too. So the rule could be no cameras, and if you break it
    you loose your phone for the week. That way the kid who did it gets in trouble and not all 400 of us.

    I hope you will think about allowing cell phones at school. Ms. Bell would probly like to go home on time too.
  - >-
    Most kids are going to write that we should have phones at school. I am going to say we shouldn't, even though I
    have one and I love it.

    The first reason is I know how I am. When I do homework with my phone next to me it buzzes and I think, I wonder who
    that is. Even if I don't pick it up I am still wondering. Then I read the same sentance four times. It is like
    trying to do spelling with a puppy in the room. The puppy isn't bad but you are not going to learn any spelling. Now
    times that by 28 kids.

    The second reason is lunch. At my old school phones were aloud and when I was new I sat down at a table and
    everybody was looking down. I didn't know how to start talking because it felt like interupting. At this school
    phones stay in the lockers. On my first day a girl asked if I wanted to play Uno, and she told me later it was only
    because she was bored. Now she is my best friend. If she had her phone she wouldn't of been bored.

    Some people say what if there is a emergency. But every room has a phone on the wall and a grown up who knows what
    to do. In a fire we should be listening to the teacher and not calling our moms.

    Those are my reasons why cell phones should not be used at school. They will still be there at three o'clock.
  - >-
    Bang! That is the sound our car made when a lady ran into the back of us at a red light. She got out crying and said
    she only looked at her phone for a second. I believe people should not be allowed to use phones while driving.

    To begin with, a second is longer than you think. We figured out in math that a car going 30 miles an hour goes 44
    feet every second. I timed my sister reading a text and it took four seconds. That is 176 feet, which is longer than
    our whole gym. Nobody would drive across the gym with there eyes shut if there was kids in it. But looking at your
    lap is the same as having them shut.

    Next, it isn't only your own risk. If I ride my bike with no helmet that is dumb but it's my own head. The lady had
    the phone, but my mom is the one who had to go to the neck docter for two months. We didn't get to vote on if her
    text was important.

    Finally, there needs to be a real ticket because just knowing isn't enough. The lady knew. Everybody knows. They
    just think a crash won't happen to them. But my uncle doesn't think he will crash either and he still wears his
    seatbelt, because he got a ticket once.

    In conclusion phones and driving don't go together. If it really can't wait you can pull into a parking lot, they
    are everywhere.
  - >-
    Our principal wants every student to join a after school activity. I disagree. Activities are good but you should
    not be forced to do one.

    Some kids already have stuff to do that the school doesn't know about. Every day at 3:20 I get my little sister off
    her bus. I make her a snack and listen to her read until my mom gets home at six. If I have to be in a club then my
    mom has to pay a babysitter or leave work early, and we can't do either one. The principal says clubs teach
    responsability. I think I am already getting that.

    Also it would wreck the clubs for the kids who like them. My friend Theo is in robotics and he says the best part is
    everybody there cares. One time a boy had to come because his mom made him and he spent the whole time throwing the
    little wheels. They didn't finish the robot that day. If activities are manditory every club will get about ten of
    that boy.

    I get that some kids are shy and might like a club if they tried it. But you could fix that by having a try it day
    during school, like the free samples at the grocery store. They give you a little piece and if it's good you come
    back. They don't lock the doors until you buy the sausage.

    So please keep extracurricular activities a choice. Some of us would love to stay but we have a bus to meet.
  - >-
    Should you have to have a C average to play sports? I say yes, and I am somebody who got kicked off for it.

    Last fall I had a D in science and a F in reading. It wasn't because I couldn't do it. I just didn't turn things in.
    My mom kept saying I would need good grades for collage but that is seven years away so I didn't really care. Then
    Coach said I couldn't play until they were up. The game was nine days away. I turned in eleven assinments in one
    week. That is my first reason, the grade rule works because kids care about Saturday more than they care about
    someday.

    My second reason is time. Practice is two hours and after that I am so tired I fall asleep in the car. If you are
    keeping up that is fine. But if you are behind you need extra time to catch up and it has to come from somewhere.
    You can't fill up a bathtub with the plug out.

    Some people say it's not fair to kids who try hard and still get bad grades. I think they have a point. If you do
    all your work and go to tutoring then the teacher should be able to sign a paper so you can play. But most of the
    guys I know with bad grades were like me.

    All in all I think the grade requirement for sports should stay. I was really mad about it at the time, but I have a
    B in reading now.
  - >-
    I think students should get to design there own summer projects. Teachers are good at making projects but they don't
    know what our summer is going to be like.

    For example last year we all had to grow a bean plant and measure it every day. But I go back and forth between my
    mom's and my dad's, and they live three hours apart. My bean rode in the car twice and then it died. If I got to
    pick I would of done a project on the trains that go behind my dad's apartment, because I already count them and I
    want to know why the long ones only come at night. I could have made a graph of that just as good as a bean.

    Another reason is there is nobody to make you work in the summer. In school the teacher is standing right there so
    you do it even if it's boring. In July the only thing that can make you do it is if you want to. Most of my class
    made up their bean numbers the night before school. One kid's bean was nine feet tall. So they didn't learn any
    science, they just learned lying.

    Teachers might think we will pick something too easy like rating video games. To solve this we could turn in our
    idea in May and they could say yes or make it harder.

    That is why summer projects should be student designed. I still don't know about those trains and I would like to
    find out.
  - >-
    When you need advice it is smart to ask more than one person. I learned this from getting a rabbit.

    First I asked the man at the pet store and he said rabbits are easy and they only need a little cage. I was ready to
    buy it right then. But my mom said ask around. So I asked my cousin who has one, and she showed me her lamp cord
    that was chewed in half. Then I asked our neighbor who works at the vet. She said they can live ten years and they
    need room to run and hay every day. I don't think the pet store man was exactly lying, but he wanted to sell a
    rabbit, and he only knows them when they are babys. Each person only knew the part they had seen.

    Another reason to ask multiple people is you can check if something is true. My cousin and my neighbor don't even
    know each other and they both said get a bigger pen. So I figured that was probly right. Only my cousin said rabbits
    like country music so that might just be her rabbit. If I only asked her I wouldn't know which thing was important.

    It does take longer. It took me two weeks, and I wouldn't do all that for what flavor of ice cream to get. But two
    weeks is not very much compared to ten years.

    In conclusion, asking several people helps you make a better choice. I still got the rabbit. His name is Biscuit and
    we put all the cords up high.
  - >-
    Venus is over 800 degrees and it has clouds made of acid. So why would anybody want to go there? I think we should
    explore Venus because of how bad it is.

    The article says Venus is almost the same size as Earth and it might of had oceans a long time ago. That means it
    started out kind of like us and then something went wrong. If I had a twin and my twin got really sick, the doctor
    would want to find out why, because it could happen to me too. We can't do a experiment on Earth to see what makes
    oceans dry up because we are using it. But on Venus the experiment may be already done and we just have to go look.

    Some people think it is too dangerous. It would be if you landed, because the air is so heavy it would squish you
    like a pop can. But the article says you could float in a blimp thirty miles up where the pressure is about normal.
    And for the ground we can send robots. If a robot melts it is sad but nobody has to tell its mom.

    Also we would have to invent machines that can take the heat, and then we would get to keep the inventions. My uncle
    is a firefighter and he says there are rooms too hot for anybody to go in and check. A robot that can work on Venus
    might be able to do that.

    This is why I agree that studying Venus is worth it. It is our neighbor and we should find out what happend.
  - >-
    Have you ever looked in the cafeteria trash can? I have, because I lost my retainer in there. It was full of whole
    apples and sandwiches with one bite gone. That is why I think our school should have recess before lunch instead of
    after.

    My first reason is kids would eat more. Right now the rule is you can go outside as soon as your done. There are
    only two good soccer balls, so whoever eats the least gets the ball. It is like the school is giving a prize for not
    eating! If we already had recess there would be nothing to hurry for, and we would be hungry from running. My second
    reason is recess before lunch would help us in math. When we come in from the playground everybody is still yelling
    about who was out. Mrs. Dunn has to be the judge and it takes about ten minutes. At my cousins school they play
    first, and he says they do all there arguing at the lunch table and by the end they forgot about it.

    Some people say our hands would be dirty when we eat. That is true, mine get pretty gross. But we walk right past
    the bathrooms on the way in, so we could stop and wash them one class at a time. In conclusion, recess should be
    before lunch. It doesn't even cost money because it is the same two things, just switched.
  - >-
    My grandma sent me a birthday card and I had to ask my mom to read it to me. I am eleven years old and I read
    chapter books, so that was embarassing. The card was in cursive. I think schools should teach us to read cursive,
    but I don't think we should spend a whole year learning to write it.

    Reading cursive is important because lots of things are already written that way and nobody is going to go back and
    fix them. When we went to the county museum there was letters from a soldier, and our class just stood there. We
    could only read the one that the museum lady typed up. What if the other ones were more intresting? We will never
    know. But writing cursive is different. My brother did it every day in third grade, rows and rows of loops, and now
    he is sixteen and prints everything. He says the only time he used it was signing for his permit. Teachers say
    cursive is faster, but we had a race and his printing won. All that time could of gone to typing, which we need for
    the state test and I still do with two fingers.

    You can learn to read something without being able to make it. For example I can read the fancy letters on top of
    the newspaper but I could never draw them. After the card my mom showed me the tricky ones like r and s and z, and
    it only took three nights. So that is my opinion about cursive. Teach us to read it and sign our names, and then
    lets move on.
  - >-
    I love animals, so you might be suprised that I am against class pets. I used to be for them until we got Waffles.

    Waffles was our hamster in fourth grade. The first thing you should know is hamsters are nocturnal. That means the
    whole time we were at school it was the middle of the night for him. Kids tapped on the glass and lifted up his
    house to see him. Imagine if a giant took your roof off at 2 in the morning, every morning. He bit Jordan and
    everyone said he was mean, but I think he was just tired.

    Another reason classes should not have pets is weekends. The school turns the heat down on Friday so somebody had to
    take him home. He went to a different house every week, and some had dogs. One time he got fed way too much and one
    time his water bottle was stuck and nobody noticed until Sunday. The family didn't know how much he usually drinks
    so how could they tell?

    Teachers say a class pet teaches responsability. But there were 26 of us, so I only got to feed him about once a
    month. When somebody forgot, Mr. Alvarez did it after school. So really what we learned is if you forget, a grown up
    will do it.

    I think we should put a bird feeder outside the window instead. We could still watch animals and write down what
    they do, and if they get sick of us they can fly away. That is why I say no to class pets.
  - >-
    Should fifth graders be allowed to use calculators? I say yes for some things but only after you make a guess with
    your own brain first.

    Here is what happened to me. We had a problem about how much 6 pizzas cost if one is $8.50. I typed it in and got
    5100 and I wrote down $5100. I forgot to push the dot. My teacher wrote "Expensive pizza!" on my paper. If I had
    thought for one second I would know 6 times 8 is 48 so it has to be around fifty dollars. The calculator did not
    warn me because it doesn't know what pizza is. That is why we should not get calculators for everything. You need
    your times tables to catch it when its wrong. Also you need them for fractions. You can't see that 7 goes into 21
    and 35 unless you already have that in your head, and you wouldn't even know what buttons to try.

    On the other hand calculators are good when the hard part is something else. In science we measured everybodys
    height to find the averige. Adding 24 numbers took the whole period and every table got a different anser. We never
    even got to talk about if the boys or girls were taller, which was the entire point. All in all, I think fifth
    graders should use calculators for science and long word problems, but not for learning facts. And you should have
    to write your guess next to it in pen so you can't change it.
  - >-
    Dear Principal Okafor,

    I am writing because I believe teachers should not punish the whole class for what one person did. Last Tuesday
    somebody made a goat noise at the substitute and all of us lost gym. I was not even in the room. I was at the nurse.

    First of all, punishing everybody takes away the reason to be good. If I sit quiet I lose gym, and if I make a goat
    noise I also lose gym, but at least I got to make a goat noise. I am not going to do it but I heard other kids
    figuring this out. By Thursday there were three goats.

    Second, I know the idea is that we will get mad at the person and make him stop. But how are we suposed to do that?
    We can't give detention or call his parents. The only thing kids can do is be mean, like not letting him sit with
    us, and that is what happened. We just had a whole assembly about not leaving people out. Also some kids blamed the
    wrong boy and he cried on the bus.

    I understand it is hard when the teacher doesn't know who did it. Nobody wants to tell in front of everyone. Maybe
    we could each get a slip of paper and write what we saw, and everybody has to write something so you can't tell who
    told. If that doesn't work then I think it is better for one kid to get away with it than for 27 to get punished for
    nothing.

    Please think about stopping whole class punishments. Thank you for reading my letter.
  - >-
    Lots of kids in sixth grade want a phone. In my opinion a calling watch is better for kids our age, and I should
    know because I have one and my best friend Priya has a phone.

    The reason parents get you a phone is so they can find you. Well a watch does that. When softball got canceled for
    lightning I called my dad from the dugout and he came in ten minutes. Priya could not call anybody because she used
    up her battery on videos. Nobody uses up a watch battery on videos because there isn't any.

    Also a watch is attached to you. I have lost two coats, a lunchbox and a clarinet (we found the clarinet). I have
    never lost my arm. A phone costs hundreds of dollars and it is slippery, so giving one to a person like me is not a
    good plan.

    The bad part is I am not in the group chat. Sometimes on Monday everyone is laughing about something and I don't get
    it, and that honestly does feel bad. But in November there was a huge fight in the chat that went until midnight,
    and four girls had to go to the counsler. I slept thru the whole thing. I was the only one who was still friends
    with everybody. If more kids had watches then less stuff would happen in the chat and nobody would be missing much.

    To sum it up, a watch does the part of a phone that we need and leaves out the part we can't handle yet. I do still
    want a phone in eighth grade though.
  - >-
    I live four blocks from school and I get driven there in a car. That sounds lazy but it is because of Miller Road.
    If the town has money to fix one thing this year, it should put a crossing light on Miller Road.

    Right now there is only white stripes. Cars are suppose to stop but they come over the hill and don't see you until
    the last second. Me and my grandpa stood at the edge on Saturday and counted. Nineteen cars went by before one
    stopped. Then it was even scarier, because the lady waved at us to go, but the truck in the next lane couldn't see
    us behind her and he kept going. A red light would be up high where both lanes can see it.

    A man at the town meeting said we don't need a light because hardly anybody crosses there. I think he has it
    backwards. Hardly anybody crosses there because we don't have a light! That is like saying nobody swims in the pool
    when there is no water in it. There are eleven kids just in my apartments who would walk.

    Some drivers think a crossing light will make them late. But it can be the kind with a button, so it stays green
    unless someone is there. Plus a lot of the traffic in the morning is our own parents driving us four blocks. If we
    walked those cars would be gone.

    For these reasons the town should put a light on Miller Road. I hope they do it before somebody gets hit and not
    after.
  - >-
    My cat Pickle has a bowl of food all day long and he still killed a baby wren. He didn't even eat it. He left it on
    the mat. Ever since then I believe pet cats should be kept indoors.

    People say hunting is just nature. I thought so too, but in nature if the foxes eat too many rabbits, the foxes run
    out of food and then there is less foxes. So it evens out. Cats never run out of food because we buy it at the
    store. There are nine cats on my street and there could never be nine foxes on one street. I read in a science
    magazine that cats kill more than a billion birds a year in America. Most of that is strays, but strays come from
    pets that got let out.

    Staying indoors is also safer for the cat. Our neighbors cat Smokey got hit by a van when he was only two. Pickle
    once came home with a ripped ear and it cost 200 dollars. Nobody lets their dog wander around town all night so I
    don't get why cats are diffrent.

    You might think an indoor cat would be bored, and you are partly right. Pickle yowled at the door for three weeks.

    We tried letting him out with a bell but he learned to walk without ringing it. So my mom built a pen out of chicken
    wire by the window and I play string with him after dinner. It is more work but he is our cat so it should be our
    work.

    In conclusion, keep your cat indoors. This spring the wrens had five babies and they all made it.
  - >-
    The park put up a sign that says Do Not Feed The Ducks and some people want it taken down. I think the rule should
    stay even though feeding ducks was my favorite thing when I was little.

    One reason is bread is like candy for ducks. It fills them up so they don't go look for bugs and plants, which have
    the vitamins. The ranger who came to our class said the ducklings need those to grow there bones right. You might
    think, I only gave them one slice. But the ducks live there all day and you are only there for ten minutes. You
    don't see the forty other people who only gave one slice. It's like Halloween, every house gives you one little
    thing and then you throw up.

    Another reason is the pond. The bread they don't eat sinks and rots, and all the extra ducks make extra poop. That
    is fertalizer for the green slime. When the slime dies it uses up the oxygen in the water. Last August there were
    dead fish by the bridge and it smelled so bad we moved my sisters party.

    My neighbor Mr. Hill says the ducks will starve and also it is the only fun he has. I don't think they will starve
    because they have wings and the river is right there. But I do feel sorry about the second part. Maybe he could help
    the ranger do the duck count on Fridays, since he already knows them all apart. So I agree with the no feeding rule.
    If you really like ducks you should do what is good for them, not just what makes them come over to you.
  - >-
    Should kids get paid for chores? Most kids would say yes, obviously. But my family tried it and I am here to tell
    you it does not work how you think.

    Last summer my dad made a chart. Dishes were 50 cents, trash was 25 cents and folding laundry was a dollar. The
    first week was great. Then I got twenty dollars for my birthday, so I quit. My dad said you can't quit, and I said
    if it's a job then I can. He didn't have a good answer. That is the first problem with paying for chores, the dishes
    still get dirty even when the kid is rich. The second problem is it made us kind of greedy. My little brother used
    to carry in grocerys just to show how strong he was. After the chart he would stand by the car and say how much? One
    time my mom dropped a box of noodles all over the floor and we both just looked at the chart to see if noodles was
    on it. I still feel bad about that. Nobody pays her to make dinner.

    It is true that kids need to learn about money, and you can't learn if you never have any.

    So now we have a new way. Regular chores are free because we made part of the mess. But if it is something my
    parents would pay somebody else for, like washing the car, we can earn money. I saved up 34 dollars that way. That
    is why I think kids should not be paid for regular chores. You don't get paid to live in your own house.
  - >-
    Crack! That was the sound of my helmet hitting the curb on Oak Street. It split almost in half and all I had was a
    headache and a scraped chin. I think there should be a law that kids have to wear bike helmets.

    The first reason is you don't know which day you are going to crash. I wasn't doing tricks. I was going slow to my
    friends house and a stick got in my wheel. People say they will wear a helmet when they do something dangerous, but
    I would not have picked that day. The doctor told me she can fix an arm in six weeks but she can't put a cast on a
    brain.

    The second reason is a helmet law gives you an excuse. At my middle school lots of kids leave home with a helmet on
    and then hang it on the handlebars around the corner. I asked three of them why and they all said because nobody
    else wears one. So everybody is waiting for everybody else. If it was the law you could just say ugh, I have to, and
    no one would think your a baby.

    However some familys can't afford a helmet, and giving them a ticket would make them afford it even less. Then the
    kid might just stop riding, which isn't healthy either. So I think the ticket should be a coupon that makes you go
    to the fire station and get a free one.

    In conclusion, we need a helmet law for kids. I kept my broken one and anybody who disagrees can come look at it.
  - >-
    Our town is deciding if we should have fireworks or a drone show for the Fourth of July. I have seen both and I vote
    for drones.

    The biggest reason is fire. It hardly rains here after May and the hill behind the fairground is all yellow grass.
    Fireworks are basicly throwing burning stuff in the air and hoping it goes out before it lands. Two years ago it
    didn't. The firemen got it out fast, but they had to be parked there all night, so what if somebody across town
    needed them? It is also confusing that we aren't allowed to have a campfire but the town is allowed to do that.

    Next, you can't choose not to hear fireworks. If you don't like the parade you can stay home, but the booms come
    right in your house. My uncle was in the army and every year he drives two hours away and stays in a motel. I think
    it is messed up that a soldier has to leave town on Americas birthday. With drones he could come with us.

    I will admit drones are not as exciting. I like when you feel the boom in your stomach, and drones just kind of hum.
    They cost more too. But the show I saw made an eagle that really flapped, and the whole crowd went ohhh just the
    same. To save money we could make it fifteen minutes instead of thirty, since little kids fall asleep anyway.

    Those are my reasons for picking the drone show. It is a little less fun for me but it is a lot better for my uncle
    and the hill.
