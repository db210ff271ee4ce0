# Model-written text in one voice: sentences of formula, by the move that they make, and then reasoned essays.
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
