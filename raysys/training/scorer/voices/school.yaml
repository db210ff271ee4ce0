# Model-written text in one voice: sentences of formula, by the move that they make; whole shells; reasoned essays.
# {topic} stands for a noun phrase that names the subject, and {stance} for a clause that takes a position on it.
formula:
  opening:
    - Throughout history, people have disagreed about many things, and {topic} is no exception.
    - In today's society, we are faced with tough decisions every single day.
    - What comes to mind when you hear the words {topic}?
    - The dictionary defines a choice as the act of picking between two or more things.
    - One issue that has been getting a lot of attention lately is {topic}.
    - Picture a world where everyone did the right thing.
    - There are two sides to every story, and this one is no different.
    - Whether we realize it or not, {topic} is all around us.
    - Life is full of questions, and some are harder to answer than others.
    - Ask ten people about {topic} and you will probably get ten different answers.
    - Ever since the beginning of time, humans have tried to improve their lives.
    - Many people go through their day without ever stopping to consider this problem.
    - '{Topic} has both pros and cons that need to be looked at.'
    - It seems like everywhere you turn, somebody is arguing about the same thing.
    - Have you ever been lying in bed, almost asleep, when all of a sudden you started wondering about {topic}?
    - Dear Principal, I know you have a big stack of letters on your desk, but I hope you will finish this
      one before you put it down.
    - When I first saw the title of the article I figured it would be boring, and boy was I wrong.
    - Picture yourself twenty years older, looking back at the choice everybody is about to make right now.
    - There has been a lot of talk going around lately about {topic}, and not all of it has been friendly.
    - Every day we make hundreds of decisions, and most are forgotten by lunch, but once in a while one comes
      along that sticks.
    - To whom it may concern, I am writing as a student, a neighbor, and somebody who will have to live with
      whatever you decide.
    - If you put ten people in a room and brought up {topic}, you would walk out with eleven opinions and a
      headache.
    - Stop whatever you are doing for a second, because this involves you whether you know it or not.
    - The dictionary says a choice is picking between two or more things, but it leaves out how hard that can
      be.
    - In the passage we were given, the author brings up {topic} and gives the reader plenty to chew on.
    - Hello, my name is not important, but what I have come to tell you definitely is.
    - Our grandparents had their big questions, our parents had theirs, and now it looks like it is our turn.
    - Ladies and gentlemen of the jury, the case in front of you today is {topic}.
    - Some are for it, some are against it, and the rest are waiting to see what their friends say.
    - I am going to be honest, until about an hour ago I had never given {topic} a single thought.
    - The world is changing so fast that what seemed crazy yesterday is normal today and old news by the weekend.
    - '{Topic} might not sound like much at first, but neither does the first drop of a thunderstorm.'
    - It comes up in the hallway, it comes up at dinner, and it still has not been settled.
    - What if I told you there was one simple decision that could make nearly everybody a little better off?
    - Dear members of the board, it has recently come to my attention that {topic} is up for discussion.
    - Life is kind of like a multiple choice test, except nobody hands out the answer key afterward.
    - I have read the article twice now, once quickly and once with a highlighter, and I have some thoughts.
    - Breaking news, people everywhere are split down the middle over {topic}, and neither half plans on backing
      down.
    - You are standing where the road splits in two, it is getting dark, and you can only go one way.
    - Teenagers do not get asked for their opinion very often, so I am going to make the most of it.
    - For as long as there have been people, there have been people disagreeing about things like {topic}.
    - Tick, tock, tick, tock, that is the sound of a good opportunity running out.
    - First off I want to thank you for all the hard work you do, which I am sure goes unnoticed.
    - To agree or not to agree, that is what many are asking themselves when it comes to {topic}.
    - Whenever I cannot make up my mind, I draw a line down a sheet of notebook paper and start two lists.
    - It sounds like an easy question until you are the one who has to answer it.
    - Did you know that {topic} affects more people than you could ever count, possibly including someone sitting
      next to you?
    - Imagine two towns that are exactly the same in every way except for how they answered one question.
    - Dear future me, by the time you open this you will already know how it all turned out.
    - Like most things in life, {topic} comes with ups, downs, and a few parts that go sideways.
    - In my house we have a rule that you cannot complain about something unless you are ready to explain why.
    - Well, the day has finally come when somebody has to speak up, and I guess that somebody is me.
    - Out of all the issues facing society in this day and age, few get people as worked up as {topic}.
    - Every good mystery starts with a question, and this one has clues lying all over the place.
    - You may have heard the rumors already, but please hear the whole story before you pick a side.
    - Many articles have been written about {topic}, but this one really made me sit up in my chair.
    - Nobody ever changed history by sitting in the back row and keeping their hand down.
    - Are you tired of hearing the same old argument go around and around without ever landing anywhere?
    - Good morning to everyone reading this, and especially to those of you who have already decided I am wrong.
  thesis:
    - I strongly believe that {stance} for three main reasons.
    - '{Stance} because it is beneficial, it is practical, and it is the right thing to do.'
    - This essay will go over the causes, the effects, and the overall importance of the issue.
    - After looking at both sides, I have decided that {stance}.
    - In the next few paragraphs, I will explain where I stand and why.
    - Although some may disagree, {stance}, as the following points will show.
    - My position comes down to responsibility, opportunity, and common sense.
    - It is clear that {stance} due to the impact on individuals, communities, and the future.
    - There are several reasons why one option is obviously the better one.
    - When it comes to {topic}, the answer is simpler than it looks.
    - I strongly believe {stance} because it saves time, it saves money, and it is just plain fair.
    - By the bottom of this page I plan to have you saying right along with me that {stance}.
    - My three reasons are safety, happiness, and the future, and I will go through them in that order.
    - After going back and forth more times than I want to admit, I landed on the idea that {stance}.
    - So I am respectfully asking you to consider that {stance}, for the sake of everyone involved.
    - There are probably a hundred reasons I feel this way, but I only have room for the best three.
    - '{Stance}, and I have the article, my own experience, and common sense to back me up.'
    - When both lists were finished one was a whole lot longer, and that is the side I am taking.
    - The evidence will show, beyond a reasonable doubt, that {stance}.
    - It all comes down to what I call the three R's, which are respect, responsibility, and results.
    - Although both sides make some decent points, the stronger one by far says {stance}.
    - This essay will explain how it affects me, how it affects you, and how it affects everyone else.
    - If it were up to me, which sadly it is not, everyone would already accept that {stance}.
    - The author does a good job supporting the claim by using facts, details, and examples from beginning
      to end.
    - My head and my heart hardly ever agree, but both of them are telling me {stance}.
    - Keep reading and you will find out why my answer is the right one for yesterday, today, and tomorrow.
    - Speaking for myself and most of the people I know, {stance}, and it is not even close.
    - I have picked my side, and I picked it for mental, physical, and emotional reasons.
    - Based on the information in the text, a person can reasonably conclude that {stance}.
    - Call me stubborn, but I say {stance}, since the good parts are big and the bad parts are small.
    - All I need is five paragraphs and an open mind, and I brought the paragraphs.
    - My position on {topic} is built on a few simple values that we all learned back in kindergarten.
    - Once you look at the causes, the effects, and the effects of those effects, only one answer is left standing.
    - That is why I am here to tell you {stance}, not someday, but starting now.
    - I intend to prove that this is the smart thing, the kind thing, and the easy thing all at once.
  reason:
    - To begin with, {topic} has a major impact on people's lives.
    - First, there are a lot of benefits that come along with it.
    - The first reason {stance} is that it leads to positive results.
    - For starters, it simply makes the most sense.
    - One key point is that it helps people become better versions of themselves.
    - Second, {topic} can open the door to many opportunities.
    - Another reason is that it prevents problems down the road.
    - In addition to this, it teaches valuable life lessons.
    - Not only does {topic} affect individuals, it also affects the community as a whole.
    - Moving on, we have to think about the long run.
    - Equally important is the fact that it brings people together.
    - A second argument for why {stance} has to do with fairness.
    - On top of that, it would make everyday life less stressful.
    - Third, the way we handle {topic} says a lot about who we are.
    - My next point is that the positives add up over time.
    - Lastly, {stance} because our future depends on it.
    - The final and most important reason is that it makes a real difference.
    - Yet another thing to consider about {topic} is the message it sends.
    - To start off, it would save a lot of time, and time is something nobody has lying around.
    - My first reason for saying {stance} is the one thing adults always listen to, which is money.
    - Secondly, there is the matter of fairness, which people love to talk about until it is their turn to
      share.
    - Next comes safety, and honestly I probably should have put this one at the top.
    - Another thing to remember about {topic} is that the next generation gets stuck with whatever we leave
      them.
    - Last but certainly not least, people would simply be in a better mood.
    - Now that we have covered the practical side, let's talk about how it makes a person feel inside.
    - The first way the author gets the point across is by including information that relates to the main idea.
    - On top of all that, handling {topic} the right way teaches responsibility.
    - And if that was not enough to convince you, just think about the stress.
    - Exhibit A is plain old common sense, which has never been caught lying.
    - One big reason {stance} is that it brings a community closer together.
    - Then there are the families, who always seem to get left out of these conversations.
    - Moving on to my second point, it opens doors that a lot of people did not know were there.
    - You should also consider your reputation, since people will remember who made this call.
    - For starters, {topic} has a lot to do with getting ready for the real world.
    - But the reason that really won me over has to do with confidence.
    - The next item on my list is that it keeps things simple, and simple things break less.
    - Not only is it good for each person, it is also good for all those people added together.
    - A further reason to believe {stance} can be found toward the middle of the passage.
    - Let's begin with the obvious, which is that most people already want it this way.
    - I saved my strongest reason for the end, like dessert, and that reason is freedom.
    - Besides that, we would all learn something, and you can never have too much knowledge.
    - The second clue shows up when you ask who really gains from {topic} and who loses.
    - Also, it is a lot easier to prevent a problem than to clean one up.
    - Equally important is trust, because without that none of my other reasons would work.
    - First and foremost, {stance} because everybody deserves a chance to become their best self.
    - While we are on the subject of benefits, I cannot skip over overall well-being.
    - Reason number three is that the old way of thinking has had its turn.
    - Something else people overlook is the example we are setting for younger kids.
    - From an economic point of view, {topic} could make a difference in several different areas.
    - In the short run, the main advantage is that there would be one less thing to worry about.
    - This leads right into my next argument, which is all about getting more done with less effort.
    - If you zoom out a little, you will notice that the whole country has something riding on this.
    - The emotional side of {topic} deserves a paragraph of its own, so here it is.
    - To add on, it builds character, and character goes with you wherever you move.
    - Even if you do not care about any of that, you probably care about being respected.
    - My final reason is a personal one, but I have a feeling a lot of people can relate.
    - Another point in favor of the idea that {stance} is how well it holds up over the years.
    - The author also uses emotion, which is a good strategy because most readers have emotions.
    - So what else is in it for you, besides peace of mind?
    - Before anything else we need to talk about balance, since too much or too little of anything is bad.
    - Thirdly, thinking seriously about {topic} pushes people out of their comfort zones.
    - As if saving energy were not enough, it would cut down on confusion too.
    - The second R stands for responsibility, and it is the one people try hardest to avoid.
    - Right behind that comes motivation, which is what gets anybody out of bed in the first place.
    - I also feel that {stance} for the basic reason that it is the right thing to do.
    - Then you have to figure in all the chances we would be missing otherwise.
    - One more benefit, and then I promise I will stop, is that it makes room for new ideas.
    - Most importantly, it gives regular people a voice in things that matter to them.
  support:
    - This is important because it affects so many people in so many ways.
    - When you really think about it, it all starts to make sense.
    - This goes to show just how much {topic} matters.
    - Without it, things would not be the way they are today.
    - Every action has a consequence, whether it is good or bad.
    - The effects of {topic} can be seen in almost every area of life.
    - It may seem small at first, but little things can go a long way.
    - As a result, everyone involved ends up better off.
    - This evidence clearly supports the idea that {stance}.
    - People who understand this tend to be more successful than people who don't.
    - Ignoring {topic} will not make it go away.
    - Basically, it creates a chain reaction that keeps on going.
    - That alone should be enough to convince anyone.
    - No matter who you are or where you come from, {topic} applies to you.
    - The list of advantages could go on forever.
    - In other words, doing what is best usually turns out for the best.
    - If more people paid attention to {topic}, a lot would change.
    - These are the kinds of things that stay with a person for life.
    - Why would anybody want to pass up something like that?
    - This connects back to my claim that {stance}.
    - At the end of the day, we all want the same things.
    - There is much more to {topic} than meets the eye.
    - It is a known fact that this kind of thing happens all the time.
    - Over time, the difference becomes more and more noticeable.
    - Because of this, {topic} should not be taken lightly.
    - The facts pretty much speak for themselves.
    - And when people have more time, they can spend it on the things they did not have time for before.
    - That money could then go toward something else that needs money, and there is always something.
    - This shows that {topic} is a bigger deal than it looks like from the outside.
    - It might only be a little bit each day, but days turn into weeks and weeks turn into your whole life.
    - So one person feels better, and then they are nicer to the next person, and it just keeps going from
      there.
    - They may not say it out loud, but you can tell by their faces.
    - What the author means by this is that there is more going on than most of us realize.
    - If it is fair for one then it should be fair for all, or else it was never really fair.
    - Then, before you know it, the small problem has grown up and had little problems of its own.
    - Nobody wakes up in the morning hoping that things will get worse.
    - This connects back to my claim that {stance}, because the two basically go hand in hand.
    - You cannot put a price tag on that, and if you could, none of us could afford it.
    - It is one of those things you do not notice until it is gone, and then it is all you notice.
    - Less stress means better choices, better choices mean better results, and better results mean even less
      stress.
    - And who ends up paying for it when that happens?
    - The article would not have brought up {topic} so many times if it did not matter.
    - Think about how you would feel if it were you, and then multiply that by everybody.
    - Being safe is important because when you are not safe, something bad could happen.
    - But it goes deeper than that, way down to who we are and who we are trying to be.
    - So really, when we argue about {topic}, we are arguing about what kind of life we want.
    - They are going to grow up someday and ask us what we were thinking, and we had better have an answer.
    - That alone would be worth it even if nothing else good came out of it.
    - In other words, the positives are positive and they keep on adding up.
    - Everyone is different, so naturally it will help different people in different ways.
    - Once that sinks in, it gets pretty hard to keep denying that {stance}.
    - These are skills a person will use in college, at a job, and pretty much anywhere with other humans.
    - It does not take a genius to see where this is heading.
    - And the longer we put it off, the more there will be to deal with when we finally get around to it.
    - This detail is important because it helps the reader understand the other details.
    - People who understand {topic} tend to make better decisions about it than people who do not.
    - When you feel listened to you try harder, and when you try harder people start listening to you more.
    - Of course it will not happen overnight, but hardly anything does besides morning.
    - I am sure that you, being a reasonable person, have noticed the same thing yourself.
    - It would be a win for them, a win for us, and a win for people we will never meet.
    - Without a clear answer on {topic}, everybody is left guessing, and guessing wears people out.
    - That is not just my opinion, it is the opinion of a lot of people who agree with me.
    - Then those people tell their friends, who tell their cousins, and pretty soon the whole town is on board.
    - A community is only as strong as the people in it, and those people are only as strong as their community.
    - Notice how the writer does not just say it once but comes back to it again near the end.
    - Which is exactly why {topic} cannot be shoved in a drawer and saved for later.
    - We already have enough on our plates without somebody scooping on more.
    - Some of the effects you can see right away, while others sneak up on you years later.
    - It makes no difference if you are rich or poor, young or old, tall or short.
    - And confidence is not something you can just pick up at the store on the way home.
    - If {stance}, and I think I have shown that much, then the rest pretty much follows by itself.
    - All of that effort has to come from somewhere, and usually it comes from the people with the least to
      spare.
    - So the question is not whether we can do it but whether we feel like it.
    - This may seem like a tiny detail, but big things are made entirely out of tiny details.
    - They just want what anybody wants, which is to be treated like they count.
    - The more you look into {topic}, the more there is to look into.
    - Doing nothing is also a choice, it just does not feel like one because you get to stay sitting down.
    - After a while it turns into a habit, and then you do not even have to think about it.
    - That puts another check mark in the left column, in case you are keeping score at home.
    - Parents would worry less, kids would complain less, and dinner would be a lot more peaceful.
    - It is no accident that {topic} keeps coming up wherever people care about getting ahead.
    - Trust takes years to build and about five seconds to lose, so you do the math.
    - I could go on about this for pages, but I think the point kind of makes itself.
    - By wording it that way, the author makes you feel like you are right there in the situation.
    - And that is only counting the benefits we know about so far.
    - Take away all the fancy vocabulary and what is left is that {stance}.
    - Mistakes will still get made, but at least they will be new ones that we can learn from.
    - When one part of your life is going well, it tends to leak into the other parts.
    - Why would anyone pick the hard way when the better way is sitting right there?
    - This is true in big cities, and it is just as true in places with one stoplight.
    - How a person deals with {topic} says a lot about how they will deal with everything else.
    - Then they get discouraged, and a discouraged person is not much help to anybody, including themselves.
    - It gives people something to look forward to, which is half of what keeps them going.
    - The facts are all there in the text for anybody willing to go back and find them.
    - So even the ones who think it has nothing to do with them are going to feel it eventually.
    - Ignoring {topic} will not make it go away any more than closing your eyes makes it nighttime.
    - We tell little kids this all the time, and then we get older and forget to do it ourselves.
    - What good is having options if you never get to use the best one?
    - That kind of thing stays with a person long after they have forgotten the details.
    - Plus it looks good, and like it or not, how things look is part of how things are.
    - All of this is just another way of saying that {stance}.
    - If it helps even one person, then that is one more person than was being helped before.
    - But none of that can happen unless somebody is willing to go first.
    - It is not about being perfect, it is about being a little less wrong than we were last year.
    - Those numbers are not just numbers, because behind each one is somebody with a name and a favorite song.
    - And since {topic} touches so many parts of life, an improvement there is an improvement all over.
    - You get out of it what you put into it, and sometimes a little extra.
    - This makes the argument more believable, since readers are more likely to believe something that has
      support.
    - Meanwhile the clock keeps running, and it does not care whether we are ready.
    - People work better together when they are not busy working against each other.
    - Deep down, I think even the people rolling their eyes know that {stance}.
    - Having that weight off their shoulders would let them focus on what really matters to them, whatever
      that is.
    - Either way somebody has to deal with it, so it might as well be dealt with correctly.
    - It sounds simple because it is simple, and we are the ones who keep making it complicated.
    - Now flip it around and imagine the exact opposite, and you will see how bad that would be.
    - There is a right way and a wrong way to go about {topic}, and they lead to very different places.
    - They would finally have a reason to care, and caring is the first step toward all the other steps.
    - A dollar here and an hour there does not seem like much until you go looking for them.
    - And I am not exaggerating, or if I am, it is only by a little.
    - Success does not just fall out of the sky, it comes from choices like this one.
    - This is where {topic} comes in, because it ties all of those pieces together.
    - If we let this one slide, what is going to stop us from letting the next one slide too?
    - We are the ones who will be running things someday, so we might as well get some practice.
    - The reader can infer from this that the situation is serious and should be taken seriously.
    - It also works the other way around, which only makes my point stronger.
    - So anyone who cares about their family should care about {topic} at least a little.
    - Happy people get more done, and people who get more done have more to be happy about.
    - No one is asking for a miracle here, only for things to make sense.
    - That is the difference between just getting by and actually getting somewhere.
    - Sooner or later the truth comes out, and it is less embarrassing to be on its side already.
    - Every time {topic} gets brushed aside, somebody somewhere misses out on something they could have had.
    - Not everything that helps you feels like it is helping while it is happening.
    - Then there would be fewer complaints, which means fewer meetings about the complaints.
    - Read that last sentence again if you need to, because it is the heart of the whole thing.
    - It all starts with attitude, and attitude starts with deciding to have a good one.
    - Put those two facts side by side and they practically spell out that {stance}.
    - Respect goes both directions, and right now the traffic is only moving in one.
    - And once a door like that closes, there is no guarantee anyone will come along and open it again.
    - We would never accept this in any other area of life, so why accept it here?
    - Each of those things leads to another thing, and most of those things are good.
    - The author could have left that part out, but chose not to, and that tells you something.
    - Knowing more about {topic} makes you more well rounded, which is something people look for.
    - You would be surprised what people can do when nothing is standing in their way.
    - At that point it stops being a matter of opinion and starts being a matter of paying attention.
    - This affects the mind, which affects the body, which affects just about everything a person does.
    - So it pays for itself in the end, maybe not in cash, but in ways that count.
  example:
    - For example, a recent study found that 73 percent of Americans agree that {stance}.
    - Martin Luther King Jr. stood up for what he believed in, and it changed everything.
    - I experienced this firsthand during my freshman year, and I have never forgotten it.
    - According to experts, {topic} is one of the top issues facing our generation.
    - As the old saying goes, actions speak louder than words.
    - A friend of mine once had to deal with {topic}, and it made her a stronger person.
    - In To Kill a Mockingbird, Atticus does the right thing even though it is hard.
    - Research has shown time and time again that this approach gets results.
    - Say a person has two options and picks the easy one; later on, they will regret it.
    - An article I read about {topic} said the numbers have doubled in the past few years.
    - Michael Jordan faced setbacks too, but look at where he ended up.
    - My coach always tells us that you only get out what you put in.
    - In a poll taken at my school, four out of five students had strong feelings about {topic}.
    - Rosa Parks proved that a single decision can have a huge effect.
    - My own parents used to doubt that {stance}, until they saw it for themselves.
    - One town tried this a few years ago and saw improvements almost immediately.
    - Benjamin Franklin would most likely have had plenty to say about {topic}.
    - Take my older brother, who learned this lesson the hard way.
    - A professor at Harvard stated that {topic} is "more important than most people think."
    - History is full of examples, from ancient Rome all the way to the present.
    - For example, my cousin was in almost this exact situation last year, and she still talks about it.
    - She did not want to listen at first, because she had always done things her own way.
    - Then one day she gave it a chance, and within a month everybody was asking what had changed.
    - A recent study found that nine out of ten people felt better after thinking carefully about {topic}.
    - The other group, which did not change anything, stayed about the same or got slightly worse.
    - My grandpa always says you cannot plow a field by turning it over in your mind.
    - He was not talking about {topic} when he said it, but he might as well have been.
    - It is like a row of dominoes, where you only touch the first one but the last one still falls.
    - I asked twenty people at my lunch period, and seventeen of them said {stance}.
    - Two of the others were not sure, and the last one had his mouth full.
    - Let's say there are two kids, and we will call them Kid A and Kid B.
    - The first one thinks ahead and makes the smart choice, while the second one figures it will all work
      out somehow.
    - Ten years later, guess which one is smiling and which one is wishing for a do-over.
    - According to the article, many experts have looked into {topic} and found results that were very interesting.
    - As a wise person once said, the best time to start was yesterday and the second best is today.
    - When I was seven I refused to take the training wheels off my bike, because I was sure I would crash.
    - And I did fall, twice, but by suppertime I could not remember what I had been so scared of.
    - '{Topic} works the same way, just on a bigger scale and with more people watching.'
    - Our coach made us run the same play over and over until we were ready to quit.
    - We ended up winning by one point, and on the ride home nobody said a word against him.
    - Researchers at a well known university followed hundreds of families for years and came to the same conclusion
      I did.
    - They were so surprised by the results that they ran the whole thing again, and it came out the same.
    - Think of {topic} as a seed, which does not look like anything until somebody bothers to water it.
    - If you leave the eggs out of a cake, it does not matter how much frosting you pile on afterward.
    - My neighbor, who has been around for eighty years and has seen everything, told me flat out that {stance}.
    - She put down her coffee, looked right at me, and said she wished somebody had told her at my age.
    - A town not far from here faced the same decision, and they chose to wait and see.
    - They are still waiting, and so far they have not seen anything.
    - In paragraph three the author gives an example, and that example is a perfect example of what I mean.
    - There is a poster in our classroom that says you miss every shot you do not take.
    - I used to stare at it without getting it, until {topic} came along and it finally clicked.
    - One time my best friend ignored a funny noise in his car for a whole summer.
    - What would have been a ten minute fix ended up costing him everything he had saved.
    - Statistics show that about 78 percent of people agree that {stance}, and the number goes up every year.
    - That is more than three out of four, which in any election would be called a landslide.
    - Just look at history, where almost every great inventor got laughed at before they got a statue.
    - Suppose they had given up and gone home, and then think about where we would all be.
    - My mom deals with {topic} more than she would like, and I can see the difference it makes when she walks
      in the door.
    - So we all sat down at the kitchen table and talked it out until the food got cold.
    - You know the story of the tortoise and the hare, and you also know who won.
    - A chain can have ninety-nine strong links, and it is still the other one that decides what happens.
    - One professor who has spent her whole career on {topic} called it the most overlooked issue of our time.
    - She went on to explain that the benefits were significant and could be seen in a variety of ways.
    - I learned this the hard way in eighth grade, when I thought I knew better than everyone.
    - Long story short, I did not, and I spent the rest of that year making up for it.
    - Trying to get through life without understanding {topic} is like trying to finish a puzzle with the lid
      missing.
    - Imagine a girl who does everything right and still cannot get ahead because of a decision somebody else
      made.
    - She could be your sister, your daughter, or the person who sits behind you.
    - The text even states that there are "many factors to consider," which backs up what I have been saying.
    - My older brother used to laugh whenever anyone said {stance}, and now he is the one saying it.
    - Nobody forced him, he just saw how it went for his friends and quietly switched sides.
    - It reminds me of a movie where everybody ignores the one guy who sees the trouble coming.
    - By the time they believe him it is almost too late, and there are only ten minutes left.
    - They say an ounce of prevention is worth a pound of cure, and that goes double for {topic}.
    - At my first job the manager had one rule, which was do it right or do it twice.
    - I thought she was just being picky until the Saturday I had to do it twice.
    - A survey in a popular magazine ranked {topic} among the top five things people wish they had taken more
      seriously.
    - The results were the same for every age group, even the ones that never agree on anything.
    - When you toss a rock in a pond, the rock is gone in a second but the ripples reach all the way across.
    - In this comparison we are the pond, and the rock is {topic}.
    - My aunt tried it both ways, one year each, and kept notes in a little green book.
    - When she compared the two years, she actually laughed out loud at how obvious it was.
    - Other countries figured this out a long time ago, and you do not hear them asking to go back.
    - A famous leader once said that the future belongs to whoever gets ready for it.
    - Those words are very old, yet they could have been written this morning about {topic}.
    - Picture a boat with a small leak and a crew that keeps arguing over whose side it is on.
    - Sure, half of them have dry feet for now, but it is all the same boat.
    - Last semester our class had a debate about {topic}, and even the kid who sleeps had something to say.
    - By the time the bell rang, almost everybody had moved over to my side of the room.
    - I once knew a boy who had all the talent in the world but never got the right push.
    - Then somebody finally took a chance on him, and today he is doing better than any of us.
    - Scientists have even done tests, and the tests point toward the fact that {stance}.
    - I do not remember the exact number, but it was high enough that I had to read it again.
    - It is the same as cleaning your room, where it looks worse for a while right before it looks better.
    - My dad compares {topic} to a toolbox, since it is only as good as the person carrying it.
    - He is not a man who says much, so when he does say something we usually write it down.
    - In band, if a single trumpet comes in early, the audience thinks all sixty of us messed up.
    - Take any successful person you can think of, and I bet they ran into this same choice at some point.
    - Near the end of the passage there is a line about {topic} that sums it up better than I ever could.
    - My little sister, who is five, understood it the first time I explained it to her.
    - She just shrugged and asked why the grown-ups did not do that already, and I had no answer.
    - You would not wait until you were soaking wet to go shopping for an umbrella.
    - One report estimated that getting {topic} right could improve things by as much as forty percent.
    - And that was only after six weeks, so imagine what a whole lifetime would do.
    - There is an old tale about a farmer who pulled on his crops to make them grow faster.
    - The next morning he came outside and found out what everybody else could have told him for free.
    - A friend of mine moved here from a place where they handle {topic} completely differently, and she noticed
      right away.
    - It took her a while to adjust, but now she says she would not trade it for anything.
    - We have all been in a group project where one person does the work and four people get the grade.
    - A snowball at the top of a hill fits in your hand, but try stopping it at the bottom.
    - I saw an interview on the news where a man got choked up just explaining why {stance}.
    - Even the reporter did not know what to say, and saying things is her whole job.
    - My favorite teacher likes to remind us that if nothing changes, nothing changes.
    - Say you had a hundred dollars and somebody offered to turn it into two hundred just for being sensible.
    - You would take that deal in a heartbeat, and {topic} is basically the same deal.
    - On a camping trip once, we took a shortcut that was supposed to save us twenty minutes.
    - Three hours later we came out right where we started, a lot muddier and a little wiser.
    - A house with a bad foundation can look fine for years, right up until the day it does not.
    - That was the moment I knew for sure that {stance}, and I have not doubted it since.
    - Afterward they all admitted it had not been nearly as hard as they had built it up to be.
  objection:
    - Some people may argue that {topic} is not worth worrying about.
    - While this may be true in some cases, it is not true in most.
    - Critics claim that there are too many downsides.
    - Those who don't believe that {stance} are missing the bigger picture.
    - I can see where they are coming from, but their argument falls short.
    - Granted, {topic} comes with its share of challenges.
    - However, the good clearly outweighs the bad.
    - Others might say that things are fine the way they are.
    - Even with these concerns in mind, the fact remains that {stance}.
    - That point would be convincing if it weren't for everything mentioned above.
    - Now, I can already hear somebody in the back saying that this will never work.
    - Some people may argue against the idea that {stance}, and they are allowed to, but they are mistaken.
    - Yes, it could cost something at first, but so does everything that is worth having.
    - They have a point, it is just a much smaller point than mine.
    - You might be thinking that I am only a kid and could not possibly understand {topic}.
    - But people said the same thing about almost every good idea, right up until it worked.
    - To be fair, the article does mention a few downsides, although it does not spend very long on them.
    - The other side likes to ask what happens if it goes wrong, and they never ask what happens if it goes
      right.
    - Critics of my view on {topic} usually mean well, they just have not seen the whole picture yet.
    - I used to believe that too, so I know how convincing it sounds from the inside.
    - Of course there will be exceptions, but you cannot plan your whole life around exceptions.
    - That might be true in a perfect world, but last time I checked we do not live in one.
    - It would be lying to say {topic} has no problems at all, and I was raised not to lie.
    - Still, you do not throw out a whole bag of apples because one has a bruise.
    - My opponents will tell you things are fine the way they are, but fine for who?
    - And if you ask them for a better plan, the room gets very quiet all of a sudden.
    - Others feel there are more important things to worry about than {topic}, as if we can only worry about
      one thing.
    - I understand that someone in your position has to keep a lot of different people happy.
    - However, that argument falls apart the second you lean on it.
    - Sure, a few people will grumble, but those same people would grumble about a free pizza.
    - Even after giving their side every chance I could, I still came out thinking {stance}.
    - What they are really afraid of is being wrong, which is normal, but it is not a reason.
    - On the other hand, some say it is too complicated, too risky, or too soon.
    - To them I would say that difficult and impossible are two different words.
    - A skeptic could read the same passage and come away with a totally different feeling about {topic}.
    - While this worry is understandable, it only looks at next week and forgets about the next fifty years.
    - My own best friend disagrees with me on this, and we have agreed not to bring it up at lunch.
    - Maybe it will not fix everything, but I never claimed it would fix everything.
    - Before you crumple this letter up, let me answer the question I know you are about to ask.
    - Those who doubt that {stance} should try living with the alternative for a week.
    - Admittedly the con column was not empty, but most of what was in it could be solved with a little planning.
    - The defense would like you to believe there is not enough proof, but how much proof does a person need?
    - Being loud is not the same thing as being right, even though it can sound similar.
    - Okay, so no one can promise exactly how {topic} will turn out, but that goes for their side too.
    - If anything, their complaint is one more reason to do it my way.
  closing:
    - In conclusion, {stance} for all of the reasons listed above.
    - As you can see, the benefits are impossible to ignore.
    - To wrap things up, {topic} affects us now and will continue to in the future.
    - The choice is yours, so make it count.
    - Overall, it is helpful, it is reasonable, and it is necessary.
    - So the next time someone brings up {topic}, think about what is really at stake.
    - Change will not happen overnight, but it has to start somewhere.
    - With all of this being said, I stand by my belief that {stance}.
    - If everyone does their part, the world will be a better place.
    - Hopefully this essay has given you a new outlook on {topic}.
    - We are the future, and it is up to us to decide what it looks like.
    - These three points prove beyond a doubt that {stance}.
    - Only time will tell, but the answer seems pretty obvious.
    - After all, if we don't act now, when will we?
    - In conclusion, {stance}, for the three reasons I said above and others I did not get to.
    - Thank you for taking time out of your busy day to read this, and I trust you to do the right thing.
    - So the next time somebody brings up {topic}, you will know exactly what to tell them.
    - The ball is in your court now, and everybody in the bleachers is watching.
    - I have told you what I think and why I think it, so the rest is up to you.
    - All in all, more time, more money, and less stress sounds like a pretty good deal to me.
    - With that I rest my case, and I ask you to return the only verdict that makes sense, that {stance}.
    - Years from now we will either be glad we did or sorry we did not.
    - Remember those two towns from the beginning, and ask yourself which one you would rather wake up in.
    - To wrap things up, the author gave a lot of good information about {topic} and organized it well.
    - Sincerely, a concerned student who is hoping to hear back from you soon.
    - It will not be easy, and it will not be quick, but it will be worth it.
    - If you forget everything else I wrote, at least hang on to the fact that {stance}.
    - And who knows, maybe someday people will wonder why this was ever an argument.
    - My hand is getting tired, but my opinion is as strong as it was in the first paragraph.
    - As you can see, {topic} is about a whole lot more than meets the eye.
    - Change has to start somewhere, and here is as good a somewhere as any.
    - So talk to your friends, talk to your family, and do not stop until somebody listens.
    - The clues have all been gathered, and every one of them says {stance}.
    - I may be just one voice, but every crowd is made out of those.
    - Please do not let this end up as one more good idea that everybody nodded at and forgot.
    - Writing this has taught me a lot about {topic}, and also a little about myself.
    - Now we are back at that split in the road, only this time you have a map.
    - When you add it all up and double check your work, you get the same answer I did.
    - For the sake of our families, our community, and kids who are not even born yet, let's agree that {stance}.
    - I think my grandpa would be proud of that answer, even if he would have said it shorter.
    - You do not have to decide this second, but I hope it keeps you up a little tonight.
    - At the end of the day, {topic} is whatever we choose to make of it.
    - That is my opinion, and until somebody shows me a better one I am keeping it.
    - Overall the article did its job, because I started out not caring and ended up writing all this.
    - Therefore it is safe to say, once and for all, that {stance}.
    - We only get one future, and there is no receipt to return it with.
    - So what are we all still standing around for?
    - I hope my reasons have changed your mind, or at least loosened it a little.
    - The debate over {topic} will probably go on after I turn this in, but for me it is finished.
    - Respect, responsibility, and results are not too much to ask for, and now you know how to get all three.
    - Whatever you end up choosing, I appreciate that you let us have a say.
    - Like I said at the start, {stance}, and nothing in between has made me think otherwise.
    - The seed is planted, and all that is left is to see whether anybody waters it.
    - Let's be the generation that finally got it right instead of the one that almost did.
    - To sum it up, there is a lot to gain, hardly anything to lose, and no good excuse for waiting.
    - And that, ladies and gentlemen, is everything you need to know about {topic}.
    - Future me, if you are reading this, I really hope they listened.
    - The clock is still ticking, but there is just enough time left if we start today.
    - Now that you have heard both sides, look me in the eye and tell me I am wrong.
shells:
  - >-
    Throughout history, society has faced many issues, and one of those issues is {topic}. While there are many
    perspectives, it is clear that {stance} because of the short-term effects, the long-term effects, and the overall
    impact.

    First, the short-term effects are significant. These effects happen right away, which means people feel them
    immediately. For instance, a person might be going about their day when they are suddenly affected. This
    demonstrates that even a small amount of time can make a large amount of difference.

    Second, the long-term effects are just as significant, if not more. Unlike the short-term effects, these take
    longer. What starts out minor can build up over the years until it is no longer minor. This is relevant because the
    future is where all of us will eventually be living.

    Third, and most importantly, there is the overall impact. When the short term and the long term are combined, they
    create a bigger picture that cannot be ignored. Critics may claim that the picture is not that big. However, these
    critics fail to take into account the points made above.

    In conclusion, due to the short-term effects, the long-term effects, and the overall impact, {stance}. Society has
    faced many issues throughout history, and with the right mindset, it can face this one too.
  - >-
    Dear Senator, I am a high school junior in your state, and although I cannot vote yet, I will be able to soon. I am
    writing in regard to {topic}, a matter that has no doubt crossed your desk many times.

    It is my firm belief that {stance}. I did not come to this belief lightly. I have seen what the current conversation
    has done to my community, and I have heard the stories, each one more telling than the last. Out of respect for the
    families involved I will not repeat them here, but I am sure your office has received similar ones.

    When you ran for office, you promised to stand up for people like us. This is your chance. I understand that there
    are pressures on you from many directions and that these things are never as simple as they look from the outside.
    Still, leadership means leading, and representing us means being our representative. Our founders would have
    expected nothing less.

    I therefore ask that you review the relevant information, meet with the appropriate people, and take whatever steps
    follow from that. Years from now, somebody will ask where you stood on {topic}, and I hope you will be proud of your
    answer. Thank you for your time and your service. Respectfully, a future voter.
  - >-
    Okay, so, {topic}. Not going to lie, when I flipped the page and saw that, I kind of stared at the wall for a
    minute. But the more I sat here, the more I realized I actually have a take, and my take is that {stance}.

    Hear me out. You know when something is just obviously a certain way, and everybody sort of knows it, but nobody
    wants to be the one to say it? That's this. That is literally this exact situation. And once you see it you can't
    unsee it. You'll be brushing your teeth and go, wow, it really is like that.

    And yeah, I know what you're about to say. Trust me, I've heard it. My friend Jess says it all the time, and I love
    her, but come on. Does that argument sound good? Sure. Does it hold up when you really, really think about it? I
    mean, you tell me. There are just so many layers, and people stop at like the first layer, maybe the second.

    Anyway, I'm not saying I have all the answers. I had crackers for breakfast. I'm just saying that at the end of the
    day some things matter, and if this isn't one of them then I honestly don't know what we're doing here. So yeah.
    {Stance}. I said what I said.
  - >-
    The dictionary defines an "issue" as an important subject that people discuss. By this definition, the debate over
    {topic} is certainly an issue. But what does "important" really mean? And who are "people"? Only by defining our
    terms can we see that {stance}.

    To be important is to have significance. Significance, in turn, comes from the word "sign," and a sign is something
    that points the way. It follows that this subject points the way. One would not ignore a sign while driving, so it
    is hard to see why one would ignore it while living, which is arguably even more serious.

    Next, consider the word "should." Although it is only six letters long, it carries a great deal of weight. It tells
    us not what is, but what ought to be. If something ought to be, then we should support it, and if we should support
    it, then by definition it ought to be. The logic works in both directions, which makes it twice as strong.

    Finally, there is "community," which contains the word "unity." This is no coincidence. Without unity, all that
    would be left is "comm," and nobody can live in that.

    Ultimately, no dictionary can fully capture {topic}. Each of us has to write our own definition. Mine is simple, and
    it can be found under T, for truth.
  - >-
    Great literature holds a mirror up to life, and nowhere is this more apparent than with {topic}. Although the
    authors we have studied never mention it directly, their use of symbolism, characterization, and tone reveals that
    {stance}.

    In The Great Gatsby, Jay Gatsby reaches toward a green light across the bay. The light symbolizes something that
    people want, and the bay symbolizes what is in the way. Similarly, in today's debate, there are things people want
    and things in the way. Fitzgerald's message could hardly be more relevant.

    Likewise, in Romeo and Juliet, two households disagree, and the result is tragic. Had the characters simply
    possessed the correct information and made better choices, the play would have ended differently. Shakespeare thus
    warns the audience against being wrong, a warning my opponents would do well to annotate.

    Finally, To Kill a Mockingbird teaches us to look at things from another person's point of view. If those who
    disagree with me followed this advice, they would be looking at things from my point of view, and the controversy
    would be over. Scout learns this lesson as a child, so adults have no excuse.

    Whether in West Egg, Verona, or Maycomb, the theme remains the same. We are all characters in the story of {topic},
    and the last chapter has not been written yet.
  - >-
    My lungs were burning. There were forty seconds left, we were down by one, and Coach Daniels had just called our
    last timeout. I had no idea that I was about to learn everything I would ever need to know about {topic}.

    All season I had been sitting on the bench, doubting myself. But Coach looked right at me and said, "You already
    know what to do." So I went in. The ball came to me, time slowed down, and I took the shot. It bounced off the rim.
    We lost. On the silent bus ride home, with my forehead against the cold window, I realized that some things are
    bigger than a game.

    This question is one of those things. Just like basketball, it has two sides. Just like basketball, it takes
    dedication, teamwork, and a willingness to step outside your comfort zone. People who have never missed a shot might
    not see the connection, but anyone who was on that bus would tell you that {stance}.

    I am not the same person I was sophomore year. I have grown as an athlete, a student, and a leader. Now, whenever I
    am faced with {topic}, I hear the squeak of sneakers and that gravelly voice in my ear. I already know what to do.
    And this time, I won't miss.
  - >-
    After carefully reading all of the sources, it is evident that {stance}. The authors use facts, details, and
    quotations to convey information about {topic} to the reader.

    According to the first source, "this is something that has been getting a lot of attention" (paragraph 2). This
    quote shows that it has been getting a lot of attention. The author included this in order to emphasize the
    attention it has been getting. This supports my claim because people would not pay attention to something for no
    reason.

    In addition, the second source states, "the results were noticeable in a number of areas" (paragraph 7). In other
    words, there was more than one area in which results could be noticed. The word "noticeable" has a strong
    connotation, which appeals to pathos, while the word "number" appeals to logos. The author is also an author, which
    establishes ethos.

    On the other hand, the third source argues that "not everyone is convinced" (paragraph 11). While this may be true,
    the third source is the shortest, and it is outnumbered by the other two. Therefore the counterclaim has been
    refuted.

    All in all, the textual evidence is both relevant and sufficient. Based on the passages and my own prior knowledge,
    the reader can infer that {stance}, which is the central idea of this response.
  - >-
    If I have learned one thing in science class, it is that every question can be solved with the scientific method. I
    will now apply it to {topic}. My hypothesis is that {stance}.

    We begin with the variables. The independent variable is what we decide, and the dependent variable is what happens
    afterward. Newton's third law says every action has an equal and opposite reaction, so we know for certain that
    something will happen. His first law says an object at rest stays at rest, which explains why it has not happened
    yet.

    Now for the data. A recent Stanford study of 12,000 participants found that outcomes improved by 64 percent when the
    better approach was used. Lead researcher Dr. Karen Whitlock called the findings "consistent with what we found." If
    you graphed this, with time on the x-axis and progress on the y-axis, the line would go up and to the right. The
    opposing view would be a flat line, or possibly a dot.

    Every experiment has sources of error. In this case the main one is human error, specifically the humans who
    disagree. Once these outliers are removed, the results are unanimous.

    My hypothesis was therefore supported. Society is a cell, and understanding {topic} is its powerhouse. If I did this
    essay again, I would run more trials, but I would get the same answer.
  - >-
    Wake up. Go to school. Come home. Repeat. We move through our lives like ghosts, never stopping to ask the real
    questions. Questions about {topic}. Questions they would rather we didn't ask.

    Who are "they"? Exactly. From the day we are born we are handed a script and told to read our lines. Sit down. Fit
    in. Believe what everyone else believes. And most people do, because it is easier to wear a mask than to look in a
    mirror. But what happens when the mirror cracks? What happens when the mask is the mirror?

    I used to be like that. Then one night, lying on my floor at three in the morning, I saw it. {Stance}. So simple. So
    terrifying. I tried telling people and they said things like "why?" and "what makes you say that?" That was when I
    knew how deep the conditioning goes. If you need it explained, you are not ready for the explanation.

    Maybe you will give this essay a low score. Maybe that proves my point. Every generation laughs at the ones who see
    clearly, and every generation is sorry later. All I ask is that the next time you hear somebody mention {topic}, you
    notice what they are not saying. The truth is in the silence. It always was. Think about it.
  - >-
    To the Editor: As treasurer of the student council, I get to hear from all corners of our town, and lately every
    corner is talking about {topic}. I would like to lay out where each group stands to gain.

    For students, the benefit is obvious, since we are the ones who would be benefiting. For parents, there is peace of
    mind, which you cannot put a price on. Teachers, who already do so much, would finally see some of their concerns
    reflected. Local business owners would appreciate the effect on local business, and senior citizens would have the
    satisfaction of being included in this list.

    Of course, each of these groups also has worries. Some worry that things will go too far, and others that they will
    not go far enough. I want those people to know that they are seen, they are heard, and their feelings are valid. But
    when I weigh the students against the parents, and the parents against the taxpayers, and then factor in everyone
    else, I keep arriving at the same place: {stance}. It is a win-win-win.

    Our school motto is "Together Toward Tomorrow," and I can't think of a better summary of the case. I encourage all
    of your readers to get informed, get involved, and keep the conversation about {topic} going. Go Wildcats!
  - >-
    Is it true that {stance}? Some say yes, while others say no. Still others are not sure. After looking at {topic}
    from every angle, I have come to believe that each of these groups makes a very interesting point.

    On one hand, there are the positives. These can be quite beneficial, depending on the person and the circumstances.
    In certain cases they might even be very beneficial, although in other cases less so. It would be unfair to overlook
    them, just as it would be unfair to look at them too much.

    On the other hand, there are the negatives, which tend to be more of a downside. Not everybody experiences them, but
    those who do, do. A lot comes down to where you live, how you were raised, and what your situation is at the time.
    What works for one individual may not work for a different individual, because no two snowflakes are alike.

    Perhaps the answer is moderation. Too much of anything is excessive, while too little is often not enough. If both
    sides could meet somewhere in the middle, they would be a lot closer together.

    So, in the end, I would say that {stance}, at least to a certain extent, except in situations where that is not the
    case. Everyone is entitled to their own opinion, and that happens to be mine, for now.
  - >-
    All rise. The court of public opinion is now in session, and the case before us concerns {topic}. You, the reader,
    are the jury. I will prove beyond a reasonable doubt that {stance}.

    I call my first witness, Common Sense. Common Sense, have you seen this kind of thing before? "Many times." And was
    it what it looked like? "It was." No further questions. My second witness is Experience, who has known Common Sense
    for years and is prepared to confirm the entire story under oath.

    I now direct your attention to Exhibit A, the facts. Please take a moment to notice how many there are. Exhibit B is
    the consequences, some of which are too serious to be shown in this courtroom. The defense will jump up and yell
    "Objection!" They will try to distract you with details and specifics. Ask yourself why an innocent argument would
    need so many of those. Overruled.

    Members of the jury, you have heard the testimony and you have seen the exhibits. The timeline adds up. The
    fingerprints match. In a moment you will pick up your red pen and go off to deliberate, and I trust you to return
    the only verdict on {topic} that will let you sleep tonight. The prosecution rests, mostly because the bell is about
    to ring.
  - >-
    Before every concert there is a minute when the orchestra sounds like a traffic accident. Eighty people play at
    once, each listening only to themselves. Most conversations about {topic} never get beyond that minute. What they
    lack is the oboe: one plain, steady note to which everything else can be adjusted. I propose that the note is this:
    {stance}.

    Tuning does not ask every instrument to become the same. The practical concerns can go on rumbling in the basses
    while the moral ones carry the melody. It asks only that they agree on a reference. When I hold each consideration
    against my position, the sour wobble between them slows and then disappears, and any musician will tell you that
    this cannot be faked.

    Admittedly, the opposing view can sound lovely in a practice room. Almost anything is in tune with itself. The
    trouble begins when it has to play alongside the other things we believe, and we find it a quarter step flat. Its
    defenders usually respond by playing louder, which has never once corrected a pitch.

    Nor should we be discouraged that the work needs repeating. Strings slacken, halls warm up, and each generation has
    to turn the pegs again. But the note itself does not move. Once we have taken it, the noise surrounding {topic} can
    fall away, and in the hush that follows, the music can finally begin.
  - >-
    This is my fourth attempt at an opening paragraph. The first said that {topic} had divided society for centuries,
    which I had no way of knowing. The second began with a dictionary definition. The third was so balanced that I could
    not tell which side had written it. Only one clause appeared in all three, and I have come to trust it: {stance}.

    Deleting is an underrated way of thinking. I took out the adjectives, expecting the claim to sag, and it stood
    straighter. I took out the sentence in which I called my opponents naive, and found that I did not need them to be.
    I even took out my favorite line, the one I had been saving for the end. A weak position depends on its decorations.
    Mine seemed relieved to be rid of them.

    For the sake of fairness, I also drafted the opposite essay. It went smoothly for a few lines, and then I noticed
    how often I was writing "surely." Every writer has a word that shows up when the thought has gone missing, and that
    one is mine.

    What you are reading, then, is what the eraser could not remove. The page is gray and thin in places, and a more
    gifted student might have reached this point without the mess. But I know something that student does not, which is
    how all the alternatives look crossed out. {Stance}. No further changes.
  - >-
    Every dispute contains a quieter dispute about who has to go first. In the case of {topic}, it is generally assumed
    that people like me must do the proving while everyone else sits back with folded arms. I reject that arrangement.
    My position is that {stance}, and I see no reason to treat it as the defendant.

    Consider what the contrary view needs in order to succeed. It must show that its concerns are real, that they are
    large, that they cannot be met in any other way, and that they outweigh whatever is sacrificed to them. Those are
    four separate obligations, and failure on any one is failure on all. My view needs only to be the more reasonable of
    the two.

    It will be replied that I have not eliminated every uncertainty. True, but nobody applies that standard to anything
    else. We choose careers, sign contracts and cross bridges on less. To demand perfect assurance here, and only here,
    is to have picked a side while pretending to be the referee. Doubt needs grounds just as belief does.

    Neither can the matter be left open indefinitely, since declining to rule is simply a ruling in favor of whoever
    benefits from delay. The other side has had ample opportunity to meet its burden regarding {topic}. It has not done
    so. The presumption therefore stands, and I rest.
  - >-
    Anyone who has written code knows the sinking feeling of a program that runs without errors and still produces
    nonsense. Our collective thinking about {topic} is that kind of program. Nothing crashes, everybody keeps talking,
    and the output is wrong every time.

    The amateur's response is to patch. Add an exception here, a special case there, until the whole thing is so tangled
    that nobody dares touch it. The better response is to step through line by line and ask what each statement assumes.
    Do that, and you find the bug where bugs usually are: near the top, in something inherited from an earlier version,
    written by someone who left no comments. A value was set once and never questioned again.

    Replace that line with the premise that {stance}, and watch what happens. The contradictions clear. The workarounds
    become unnecessary. Cases that used to send us into an infinite loop now return a sensible result. When a single
    change resolves ten apparently unrelated problems, you have found the root cause.

    Some users will protest that the old version worked fine on their machine. It may have. But a solution has to run
    for everybody, under conditions its author never pictured, and familiarity with a flaw does not turn it into a
    feature. We have been clicking "remind me tomorrow" on {topic} for long enough. It is time to install the update.
  - >-
    We are gathered here to say goodbye to my former opinion on {topic}, which passed away peacefully this morning,
    surrounded by its assumptions. It was several years old. Those who knew it will remember its confidence.

    Nobody is quite sure where it was born. It was probably overheard somewhere and followed me home. It asked for very
    little, never requiring me to read anything, and it got along with nearly everyone I knew. In difficult
    conversations it was always first to speak. If it had a fault, it was a lifelong fear of follow-up questions.

    The decline was gradual. It began to need more and more support, and there were certain places I could no longer
    take it. I told myself it was only tired. Then one day I asked it, quite gently, how it knew, and it looked at me
    with an expression I will never forget. There was nothing anyone could have done.

    It is survived by a younger and much healthier relative, the conviction that {stance}. The two were never close.
    Still, the newcomer owes something to the departed, since we rarely recognize a sound belief until we have nursed an
    unsound one.

    I know some of you have an opinion at home of about the same age, showing the same symptoms. Please do not let it
    suffer. In lieu of flowers, the family asks that you spend five honest minutes thinking about {topic}.
  - >-
    A river never wins an argument with a rock on any particular day. Come back in ten thousand years, however, and
    there is a canyon. I find it helpful to think about {topic} on this scale, because it separates what is merely loud
    from what is durable, and what is durable is the view that {stance}.

    Cut into the controversy and you can read its layers. On top lies the loose soil of this week's reactions, which the
    next wind will carry off. Beneath that is a thick band of habit, pressed so hard by repetition that it is often
    mistaken for stone. Lower still are the fossils, arguments that kept their shape long after the life went out of
    them. Only under all of this does the drill strike bedrock.

    Those who disagree with me have generally built on the second layer. I do not blame them; it is level, convenient
    and already crowded. But a fault runs through it, between what they say they value and what their position would
    require, and pressure along a fault does not vanish because the surface is calm.

    Erosion is an impartial critic. It takes the soft material first and leaves standing whatever was hardest all along.
    When our present quarrels over {topic} have washed out to sea, one formation will remain on the skyline, and people
    will assume it was always obvious.
  - >-
    I have worked the closing shift at a restaurant for a year, and it has made me suspicious of menus. Everything on a
    menu is golden, hand-picked or slow-roasted. If you want to know about a place, you look in the kitchen at eleven at
    night. I have tried to look at {topic} the same way, and I came out believing that {stance}.

    Out front, the opposing case is beautifully presented. The lighting is low and the portions are arranged to look
    larger than they are. Push through the swinging door, though, and you discover that its three specials are all the
    same leftover claim under different sauces. Nothing has been made fresh in a long time. Somebody has just been
    changing the date on the label.

    My position has less charm, but it is prepared for the rush. That is the real test of anything: whether it holds
    together when six demands arrive at once, two people have called in sick, and nobody has time to be impressive.
    Ideas that need ideal conditions are garnish.

    Closing also teaches you that every shortcut lands on someone. Whatever you leave soaking in the sink will be there
    for the morning crew, only harder to scrape. I would rather not do that to whoever inherits the question of {topic}.
    So I have wiped down my reasoning, checked the back corners, and stacked the chairs. {Stance}. Last one out gets the
    lights.
  - >-
    The most important word in the debate over {topic} is one that nobody bothers to examine. It is "but." Listen for
    it. People offer a generous sentence to one side, pause, and then turn on that tiny hinge toward what they really
    think. Whatever comes before it is manners; whatever comes after it is belief.

    So I tried the sentence both ways. First I said that my view has merit, but there are difficulties. It sounded
    responsible, and it led nowhere. Then I said that there are difficulties, but {stance}. The ingredients were
    identical, yet the second version had somewhere to go. Grammar had revealed which thought was the main clause and
    which had been subordinate all along.

    The opposition has its own grammatical habits. It is fond of the passive voice, in which concerns are raised and
    mistakes are made without anybody doing either. It lives in the conditional, among things that might and could.
    Above all it loves the ellipsis, trailing off just where a conclusion ought to be. These are the constructions of a
    position that would prefer not to be diagrammed.

    I favor a subject, a verb and the present tense. A plain statement can be wrong, of course, but that is exactly what
    gives it the chance to be right. We have been adding commas to {topic} for a very long time, and even the finest
    sentence eventually needs a period.
  - >-
    A stage magician will tell you that the hand is not quicker than the eye. The eye is simply looking at the wrong
    hand. I would like to break the magicians' code and explain how the trick is done with {topic}, because once you
    have seen the method, you will agree that {stance}.

    It begins with the offer of a free choice. Pick any conclusion, the performer says, fanning out a deck in which
    every card is the same. Next comes the patter, a warm stream of words whose only job is to fill the moment when you
    might have thought. Then something colorful is waved high in the air. While the whole room gazes up at it, the
    actual question is slipped into a pocket, and a different one, very similar from a distance, is left on the table.

    We cooperate because being fooled is pleasant. It is much nicer to believe that a difficulty has vanished than to
    learn that it is folded up under the floor. The person who points at the trapdoor never gets applause.

    I have no such act to offer. My sleeves are rolled up, the house lights are on, and my claim is lying where it has
    been since the first paragraph. Walk around it. Inspect it from behind. {Stance}, and the only astonishing thing is
    how much effort it took to make us look elsewhere.
  - >-
    Imagine a museum, two centuries from now, with one small room devoted to {topic}. A class is being led through on a
    rainy afternoon. What does the guide say?

    She probably starts at the glass case containing our excuses. They are remarkably well preserved, she explains,
    because they were handled so often that they developed a kind of polish. She points out the craftsmanship: how one
    was designed to postpone a decision, how another could be turned around and used in either direction. A child asks
    whether people really believed these. The guide says that historians are divided.

    On the next wall hangs a timeline, with a long flat stretch labeled "Period of Discussion." That is where we live.
    It feels eventful from the inside, but it takes up about four inches. At its end is a modest plaque marking the
    point at which it became generally accepted that {stance}. The students barely glance at it. Nothing is duller than
    a truth that has won.

    One could object that I have furnished this museum myself and put my own opinion in the best light. Fair enough. But
    try curating the opposite exhibit, and see whether you can write the captions without wincing.

    We cannot choose whether we will be looked back upon. We can only choose which case we end up in. On the matter of
    {topic}, I would like to be in the one near the exit, by the window.
  - >-
    It is tempting to treat {topic} as a matter of degree, when it is more properly a matter of kind. Once this
    distinction is appreciated, much of the apparent complexity dissolves, and it becomes possible to maintain, with
    appropriate qualifications, that {stance}.

    At the level of the individual, the issue shapes the conditions under which choices acquire meaning. At the level of
    the community, those choices accumulate into patterns, which in turn become the conditions. The relationship is
    therefore reciprocal rather than linear. Any account that attends to one level at the expense of the other will
    mistake a symptom for a structure, and this is precisely the oversight on which the conventional view depends.

    A further tension exists between the intended and the actual. What is intended is not always realized, and what is
    realized is seldom only what was intended. Far from weakening my thesis, this gap is what makes it necessary, since
    it is only within such a gap that responsibility can operate at all. Critics who emphasize context are thus, in an
    important sense, making my point for me.

    None of this implies that nuance should be abandoned. Rather, nuance must be given a direction. To say that {stance}
    is to offer both a conclusion and a framework within which further conclusions can be situated. The significance of
    {topic} ultimately lies in what that framework allows us to see.
  - >-
    At 11:40 last night I did not care about {topic}. I want that on the record. I had set my alarm, turned the pillow
    over, and had every intention of sleeping.

    By 12:30 I had thought of one small problem with the usual view, and by 1:15 the problem had invited friends.
    Daytime is kind to lazy beliefs, because there is always a bell or a notification to rescue them. In the dark nobody
    interrupts. I argued one side to the ceiling, rolled over, and argued the other side to the wall. The wall, I have
    to say, was not impressed.

    Around 3:00 I tried to negotiate. Maybe everyone was partly right. Maybe it all depended. These are the warm milk of
    opinions, and they normally work on me, but each time I started drifting off, the same thought dripped again like a
    faucet down the hall. At 4:20 I gave in and said it out loud: {stance}. The house went quiet. I do not remember
    anything after that.

    Of course, plenty of ideas seem brilliant at that hour and ridiculous over cereal, so I checked again at 7:00. It
    was still there, looking better rested than I did. People ask how someone can sleep at night holding a certain view,
    and they mean it as an insult. I now think it is a serious test. On {topic}, I have found the only position in which
    I can.
  - >-
    The opposing view on {topic} arrives with an enormous budget and a great deal of advance publicity, so I am sorry to
    report that it does not live up to the trailer. I went in wanting to like it. I left convinced that {stance}.

    The opening is admittedly strong. A threat is introduced, the music swells, and for ten minutes it seems we are in
    capable hands. Then the plot holes appear. Causes wander off and never meet their effects. A major consideration is
    set up in the first act and simply forgotten. The people in it behave like no human beings I have ever met, doing
    whatever the script requires in order to reach an ending that was obviously written first.

    Compare the smaller production playing down the hall. It has no special effects and no villain. It trusts its
    audience, takes its time, and lets each development grow out of the one before. When the conclusion comes, it
    manages to feel both surprising and inevitable. More importantly, it improves on a second viewing, when you notice
    how early the clues were planted.

    I expect the blockbuster will sell more tickets, and there will no doubt be sequels, each louder than the last. But
    opening weekends do not decide what becomes a classic. If you have time for only one way of thinking about {topic}
    this year, skip the spectacle. One and a half stars for them; for the claim that {stance}, a full five.
  - >-
    When a fishing line tangles, every instinct tells you to pull. Pulling feels like progress, and it is the one thing
    guaranteed to make matters permanent. For years, people on both ends have been pulling on {topic}, and they now
    point to the tightness of the knot as proof of how profound it is.

    Untangling calls for the opposite skill. You give slack. You open the snarl up until it looks bigger and worse than
    before, and then you can see that most of it is not knotted at all. Fear has looped around habit, habit has doubled
    back through pride, and several strands turn out to belong to a different reel altogether. Shake these gently and
    they fall away.

    What remains is usually a single true crossing, and the way through it is to find the free end. Here the free end is
    the recognition that {stance}. Follow it patiently, over one objection and under the next, and there comes a moment
    when the entire mass relaxes in your hands. It was one line the whole time.

    Impatient people will recommend scissors, and cynical people will recommend giving up and going home. Both lose good
    line. I accept that mine will keep a few kinks where it was bent for so long, but it runs straight enough to cast.
    The point was never to admire the knot. {Stance}; now we can get back to the water.
  - >-
    Do I really have an opinion about {topic}, or do I just have an assignment? A reasonable question. An hour ago it
    might have been the second. But being made to choose is how most people discover what they think, and I have
    discovered that {stance}.

    Am I not a little young to be so certain? Possibly. On the other hand, I have no reputation to protect and no
    earlier speeches to stay consistent with. Experience teaches people a great deal, including which things to stop
    noticing. Someone who has just walked into a room is the best judge of how it smells.

    Have I considered the other side? At length. Was any of it persuasive? Parts were, in the way that parts of a broken
    bicycle are still perfectly good. Then why not meet in the middle? Because the middle is only a location. If one
    person is right and another is wrong, the spot halfway between them has no special claim on anybody.

    What would it take to change my mind? A better argument than the one I have. Do I expect to hear it? I have left the
    door unlocked, but I have stopped setting a place for it at dinner.

    Is there anything I would like to add? Only that I have now faced the toughest interviewer available, the one who
    knows when I am bluffing, and my answer on {topic} has not changed. No more questions, please.
  - >-
    Buying into a belief is a lot like buying a house, except that people spend more time inspecting the house. Before
    moving into any position on {topic}, I decided to tour what was on the market.

    The first listing was described as "traditional, with character." This meant that the windows had been painted shut.
    The second was "bold and contemporary," and had a spectacular entrance leading to no actual rooms. The third, a
    compromise, had been built on the property line by two owners who were not speaking, and the staircase stopped
    halfway. In each of them I noticed a strong smell of fresh cookies, which is what sellers use when they do not want
    you to notice the damp.

    The last address was the view that {stance}. It did not photograph well. But the doors closed properly, the roof had
    clearly been through some storms, and when I asked to see the basement, nobody changed the subject. It was also in a
    good neighborhood, within walking distance of most of my other principles.

    Does it need work? Naturally. Anything real comes with maintenance, and I expect to be fixing small leaks for years.
    The alternative is to go on renting other people's convictions, paying every month and owning nothing, liable to be
    evicted whenever they change their minds. I have seen enough. When it comes to {topic}, I am ready to unpack.
  - >-
    In art class we were once forbidden to draw the chair. We had to draw the spaces around it instead: the gaps between
    the legs, the odd shape under the seat. To everyone's surprise, the chairs came out better than ever. I intend to
    approach {topic} by the same method.

    Here, then, is what I am not saying. I am not saying that the matter is simple, or that those who see it differently
    are fools. I am not saying that one decision will repair everything, or that it will cost nothing. Shade all of that
    in. Nor am I claiming that the past was entirely mistaken, that the future is guaranteed, or that no exception could
    ever be imagined. Shade that in too, right up to the edge.

    The exercise works because the mind is lazy. Tell it to draw a familiar object and it produces a symbol, the thing
    it has always assumed was there. Most arguments are symbols of this sort, and most rebuttals are attacks on them.
    Only by attending to the boundaries do we get the proportions right.

    Now step back from the easel. In the middle of all that charcoal is a patch of untouched paper, and it has a
    perfectly definite outline. It says that {stance}. I never had to force it or even trace it. It is simply the shape
    that remains of {topic} when everything false has been filled in.
  - >-
    Fellow students, teachers, and anyone still listening at the back: they told us that {topic} could wait. They told
    us it was complicated, that wiser heads were looking into it, that our turn would come. Well, I have checked the
    clock, and it is our turn.

    I did not come here to whisper. I came to say that {stance}. I say it for those who have thought so for years and
    never raised a hand. I say it for those who will think so tomorrow. I say it even for those who are shaking their
    heads right now, because when this is over there will be room for them too.

    Will it be easy? Nothing with our names on it has ever been easy. There will be days when the doubters have the
    microphone and we have only each other. But doubt never built anything. Doubt never stayed late, never carried a
    chair, never got up one more time than it was knocked down. They have their reasons why not. We have our reason why.

    So when you walk out of those doors, do not leave this on your seat. Take it into the hallways. Take it home. And
    when somebody asks who decided, who gave you permission, who exactly you think you are, look them in the eye and
    tell them we are the ones who stopped waiting. {Stance}. Let us go and act like it.
  - >-
    Here we observe the common Opinion in its natural habitat. The dry season has come to the plains of {topic}, and
    many species have gathered at the same shrinking pool of attention. Not all of them will see the rains.

    First to arrive is the Hot Take, brilliantly colored and with a life span of about an afternoon. Behind it moves a
    great herd of Received Ideas, each following the one in front, none aware that the leader is also following. In the
    reeds, almost invisible, the It Depends changes its skin to match whoever is nearest. These are all successful
    strategies, so long as nothing comes hunting.

    But something always does. Scrutiny is a patient predator, and it is not distracted by plumage. One rival puffs
    itself up to twice its size. Another plays dead. Within minutes the bank is empty, except for a sturdy, unremarkable
    creature that goes on drinking. This is the view that {stance}. It has no need to run, because it has no soft
    underside. Generations of attack have only thickened its hide.

    We may feel sorry for the others, but the camera crew must not interfere. This is how the population of our beliefs
    stays healthy. As the sun goes down over {topic}, the survivor lifts its head and moves off to raise its young,
    which will be known, in time, as common sense.
  - >-
    My grandmother does jigsaw puzzles with the lid face down. She says that looking at the picture makes you see what
    you expect instead of what you are holding. In her honor, I tipped the question of {topic} onto the table without
    deciding beforehand what it was supposed to show.

    I started, as she does, with the edges: the few things that everyone accepts, which tell you how large the problem
    is. Then I sorted the rest by color, putting benefits in one heap and worries in another. For a long while I had
    only islands. There was one piece in particular that I wanted to fit, and I will confess to pressing on it with my
    thumb. But a piece that has to be forced is stealing the place of two others.

    The sky took longest, all those considerations that look exactly alike. Then one island joined another, and suddenly
    the work went faster than I could reach. Well before the end, I could see what I was making. It showed,
    unmistakably, that {stance}.

    A skeptic will point out that there are still a few holes. There always are; something ends up under the couch. Yet
    nobody looks at nine hundred and ninety-seven pieces of a lighthouse and suggests that the last three might turn it
    into a horse. We know enough about {topic} to name the picture. I have not turned the lid over, and I no longer feel
    the need.
reasoned:
  - >-
    Beep, beep, beep! It is 5:50 in the morning and still pitch black outside. This is how every day begins for
    students who ride the bus to our school. I believe the first bell should be moved from 7:15 to 8:30 because of our
    sleep, our grades, and our safety.

    First of all, teenagers are not just being lazy. During puberty the brain starts releasing melatonin later at
    night, so many of us can't fall asleep before eleven. Doctors say we need at least eight hours. If you do the
    math, eleven to six is only seven.

    Secondly, first period is being wasted. In my chemistry class I counted nine people with their heads down on
    Monday. My friend has the same teacher after lunch, and her class is a whole chapter ahead because he doesn't have
    to repeat everything.

    Lastly, the mornings are dangerous. My road has no sidewalk, so in December I wait for the bus in a ditch where
    drivers can't see me. Some of those drivers are juniors who are half asleep.

    Some people may say practices would run too late. However, soccer would still be over by six, and the field
    already has lights. In conclusion, the school should set its schedule for the hours when we can actually learn.
  - >-
    Dear Senator,

    I am writing to ask you to support replacing the Electoral College with a popular vote. I will be old enough to
    vote in the next election, and I would like mine to count the same as everybody else's.

    To begin with, the person with fewer votes can win. According to the article, this happened in 2000 and again in
    2016. The cause is that almost every state is winner-take-all, so winning by five hundred votes is worth just as
    much as winning by a million. A Republican in California could stay home and the electoral count would be exactly
    the same. So could a Democrat in Oklahoma.

    Another reason is what happens in a tie. Source 2 explains that the House would choose, and each state only gets
    one vote. That means Wyoming, which has fewer people than Los Angeles, would be equal to all of California.

    Defenders claim that the system makes candidates pay attention to small states. But when was the last time they
    fought over Vermont or North Dakota? They go to Pennsylvania over and over because it is close. If every ballot
    went in one pile, there would be a reason to look for voters anywhere. Thank you for your time, and I hope you
    will vote for an amendment.
  - >-
    Have you ever thought about who made your almonds possible? The answer is bees. In my opinion our town should stop
    mowing so much of its land and let wildflowers grow for them.

    One reason is that short grass has nothing for a bee to eat. The article calls lawns "green deserts," because the
    clover gets chopped off before it can bloom. Many wild bees only fly a few hundred yards from their nests, so one
    nice garden across town doesn't help them. Strips along the roads would connect the patches together.

    Another reason is that we need the pollination. My grandma's zucchini kept shriveling up when they were the size
    of a finger, and she had to move the pollen around with a paintbrush. After she planted lavender next to them the
    bees came and did it for her. The apple orchards outside town can't use a paintbrush on every tree.

    Of course, some neighbors think tall plants look messy and bring ticks. That is a fair point, so the playgrounds
    and the edges of paths should stay short. Nobody has a picnic on the slope behind the water tower anyway.

    All in all, mowing once in the fall instead of every week would feed the bees and save the town gas money too.
  - >-
    Dear Principal,

    Imagine standing in line for seventeen minutes and then getting eight minutes to eat. That is what happens to
    anyone coming to lunch from the science wing. I am asking you to make lunch thirty-five minutes long instead of
    twenty-five.

    My first reason is waste. When kids are rushed they eat the pizza first and dump whatever takes longer, like
    oranges and salad. Go look in the trash can by the gym doors and you will see whole fruit with the stickers still
    on. The school paid for all of that.

    My second reason is fairness. People who pack a lunch can sit down right away. People on free lunch have to go
    through the line, so the students who need the meal the most get the least time to finish it. A boy at my table
    gave up on the line and just doesn't eat until he gets home.

    I know you are probably thinking that we can't lose class time. We wouldn't have to. Homeroom is fifteen minutes,
    and attendance and announcements only take five. The other ten could go to lunch and the buses would still leave
    on time. Opening the second register would help also. Please come go through the line with us one day before you
    decide.
  - >-
    Is it ever right to tell a lie? Many people say a little white lie never hurt anyone. I disagree, because even
    kind lies take away information people need and make our compliments worthless.

    For example, last year I practiced a song for the musical and asked three friends how it sounded. They all said
    amazing. At the audition the director stopped me and said the key was way too high for my voice. My friends
    admitted later that they had noticed. I had two weeks when I could have changed songs, and their niceness used it
    up.

    In addition, once you catch someone lying to be polite, you can't tell when they mean it. My aunt says she loves
    every present, so nobody knows what she likes and she has a closet full of candles. When my blunt older brother
    says my cooking is good, I am happy all day.

    On the other hand, there are extreme cases. People who hid Jewish families from the Nazis were right to lie at the
    door. But the soldiers wanted the truth in order to kill someone. A friend asking about her song wants it in order
    to get better, which is totally different.

    To sum up, unless the truth will be used to harm somebody, we should tell it and just choose gentle words.
  - >-
    Cars that drive themselves sound like a dream come true. However, after reading the article, I am against selling
    cars that only partly drive themselves and expect a person to take over.

    To start, humans are terrible at watching something that almost never goes wrong. The author says the driver must
    "remain alert" for construction zones and accidents. But if the car has steered perfectly for two hours, who is
    really going to be alert? At sixty miles per hour you travel 88 feet every second. If it takes five seconds to
    look up and understand the problem, you have gone farther than a football field.

    Next, the sensors have trouble exactly when we do. Cameras follow the painted lines, and where I live the lines
    are under snow half the winter. A new driver who let the car do all the easy miles would be handed the wheel on
    ice with hardly any practice.

    Supporters point out that computers never get drunk or sleepy. This is true, and it is why I like automatic
    emergency braking. With that, the person drives and the computer is the backup, so each one has the job it is good
    at.

    In conclusion, until a car can handle the entire trip, the driver should keep both hands on the wheel.
  - >-
    Everyone remembers their first paycheck. Mine was $143 from a grocery store. I believe high school students
    benefit from having a job, as long as it stays under about fifteen hours a week.

    Firstly, working teaches you what things cost. I used to ask my mom for ninety dollar shoes without thinking. Now
    I see them as about eight hours of pushing carts in the rain. I also found out what Social Security tax is, since
    it was missing from my check.

    Secondly, you learn to deal with adults who are not there to help you. One time a man yelled at me over an expired
    coupon. I had to stay calm, explain the date, and call my manager. After that, asking a teacher about a grade did
    not seem scary.

    However, critics are right that jobs can hurt school. In November I was put on closing four nights a week, got
    home at 10:30, and failed two geometry quizzes. When I went back to Saturdays and one weeknight my grade came back
    up. This shows the problem was the late shifts, since I still had the same job.

    For these reasons, parents should say yes when their teen wants to apply, but they should ask to see the schedule
    every week.
  - >-
    Dear Members of the Library Board,

    What is the point of a library that people are afraid to walk into? I think you should get rid of overdue fines,
    and I have two main reasons.

    First, fines keep out the wrong people. Twenty-five cents a day sounds tiny, but little kids check out picture
    books by the stack. When my mom was in the hospital, my sister's twelve books were ten days late. That is thirty
    dollars, and cards get blocked at ten. We did not come back for over a year. A six year old can't drive herself to
    the book drop, but she was the one who got punished.

    Second, fines can actually stop books from being returned. If bringing one back means being asked for money in
    front of a line of people, it is easier to leave it under the bed. I read that when Chicago ended its fines,
    returns of overdue books went way up.

    You might worry that nobody would have a reason to be on time. You could simply pause a person's borrowing until
    the late book is back, and still charge for lost ones. Your own budget shows that fines are less than one percent
    of your income. Please don't lose readers over such a small amount.
  - >-
    When most people hear the word nuclear, they picture a mushroom cloud. Despite this scary image, our state should
    keep its nuclear plant open because it is clean, steady, and already built.

    First, a reactor does not burn anything. It splits uranium to boil water, and the white cloud over the cooling
    tower is only water droplets. When New York closed the Indian Point plant in 2021, gas plants mostly filled the
    gap, so carbon emissions from electricity went up.

    Second, it runs in any weather. I like solar panels, but on a January evening everybody comes home and turns on
    the heat and the stove after the sun has set. Most big batteries only last about four hours. A reactor can go a
    year and a half before refueling.

    Third, the expensive part is over. New reactors in Georgia went billions over budget, which is a good argument
    against building one. It isn't an argument for shutting one we finished paying for.

    Opponents ask, what about the waste? I admit the country still needs a permanent place for it. But the old fuel
    will be sitting in those concrete casks whether we close or not, and ten more years only adds a few more rows.
    Therefore, the license should be renewed as long as the plant passes inspection.
  - >-
    I never thought I would say this, but I think phones should be locked up during the school day. They break our
    concentration and they make drama spread faster.

    For one thing, a phone distracts you even in your pocket. When mine buzzes in algebra I spend the next minute
    wondering who it is, and by then the teacher is on step four and I missed step two. My Spanish teacher makes us
    put them in a hanging shoe organizer. It is the only class where I finish the worksheet before the bell.

    Also, phones turn small embarrassing moments into huge ones. A freshman slipped with his tray this fall. Maybe
    twenty people saw it happen, but by sixth period the whole school had seen the video with music added. He was
    absent the rest of the week.

    Many parents argue that they need to reach us in an emergency. I understand, but every classroom has a phone on
    the wall, and during a lockdown thirty ringtones would give away where we are hiding. Students who use an app to
    check their blood sugar should obviously get an exception.

    In conclusion, I can't ignore the group chat when everyone else is on it. If we were all off at the same time,
    there would be nothing to miss.
  - >-
    Did you know that it costs more than a nickel to make a nickel? That is strange, but the coin I think stores
    should really stop using is the penny. Cash totals should be rounded to the nearest five cents.

    To begin, pennies don't do the job of money anymore. Vending machines and parking meters won't take them. People
    get them as change and drop them in a jar, so stores have to keep ordering more rolls from the bank. At the ice
    cream stand where I work, customers leave them on the counter, and I still have to count every one at closing.

    Furthermore, this has been done before. The United States dropped the half cent in 1857, when it could buy more
    than a dime does today. Canada stopped handing out pennies in 2013 and shopping there goes on like normal.

    Some people fear that rounding would cheat customers since prices end in 99. However, only the final total is
    rounded, after tax. A bill of $6.42 goes down and a bill of $6.43 goes up, so it about evens out. Cards would
    still be charged the exact amount.

    As you can see, we would lose almost nothing. And for anyone who is worried about Lincoln, he still has the five
    dollar bill.
  - >-
    Picture spending your whole life in your bedroom while strangers tap on the window. Zoos do some good work, but I
    strongly believe they should stop keeping elephants.

    The first reason is space. In the wild, elephants walk for miles each day to find food and water. The yard at our
    zoo is about two acres. The article explains that standing on hard ground gives them arthritis and foot
    infections, which are a major reason zoo elephants get put down.

    The second reason is family. A female normally stays with her mother and aunts for life. Zoos ship them between
    cities for breeding and sometimes keep only two. The one I saw on our field trip rocked from side to side for the
    entire twenty minutes we were there. I thought she was dancing, until I learned that this is a sign of stress.

    Some would argue that zoos save endangered species. They did save the California condor, but that worked because
    the chicks were released. Zoo elephants almost never go back to the wild. The millions spent on one exhibit could
    pay a lot of rangers to stop poachers.

    In conclusion, our zoo should do what Detroit did and send its elephants to a sanctuary. The yard would be plenty
    of room for a smaller animal.
  - >-
    Dear City Council,

    Every afternoon about sixty students run across four lanes of traffic on Miller Road. I am one of them. I am
    writing to request a crosswalk with a signal between the high school and the apartments.

    First of all, the nearest legal crossing is too far away. I timed it, and walking to the light and back up the
    other side takes fourteen minutes, just to reach a door I can see from the school steps. The city bus also stops
    directly across from us. Nobody is going to watch their bus drive off while they walk to the corner.

    Second, paint alone will not be enough. When a polite driver stops in the near lane, his car blocks the view of
    the driver in the next lane, who keeps going forty. That is how a sophomore got her leg broken in October. We need
    a red light that stops both lanes, plus an island in the middle.

    I realize commuters don't want another light. But this kind stays dark until somebody pushes the button, so most
    of the day they would not even slow down. The road is already being repaved next summer, which makes it the
    cheapest time to put in the wiring. Thank you for considering my request.
  - >-
    Should a sixteen year old be allowed to vote? I say yes, at least in school board elections. We know the schools
    firsthand, and it is the best age to start the habit.

    First, we have information that other voters don't. Last spring the candidates argued about whether to repair the
    roof or buy new laptops. Most adults in town have not been inside our building in years. Any junior could tell you
    there are four buckets in the upstairs hallway and the laptops work fine.

    Second, eighteen is an awkward time to begin. My sister moved to college, didn't know which address to register
    at, and missed the deadline. At sixteen you live at home and are taking government class, where a teacher can walk
    you through the form. According to the passage, when Takoma Park, Maryland lowered its age, registered teens
    turned out at a higher rate than adults.

    Opponents say we would just elect whoever promises no homework. But two grades of students are only about four
    percent of the voters here, so a silly candidate would lose far more adults than he gained. We could only tip a
    race that was already close.

    To conclude, the board makes decisions about seven hours of our day, and its members should have to ask for our
    votes.
  - >-
    You are scrolling along and your favorite creator says a face cream changed her life. Is it advice or is it a
    commercial? I believe paid posts should have a large label on the screen the entire time.

    One reason is that the current labels are easy to miss. The word "ad" is often buried at the end of the caption,
    where you have to tap to see it. For this assignment I showed my ten year old cousin six sponsored videos, and she
    only recognized one as advertising. She spots TV commercials right away, because the show stops.

    Another reason is that these ads work by feeling like friendship. I spent $38 on an acne serum because a girl I
    had watched for years cried about how it fixed her skin. Months later she mentioned she had been on prescription
    pills the whole time. If I had known she was paid, I would have at least read the reviews.

    Creators may complain that a banner would lower their sales. But think about what that means. If people only buy
    when they don't realize it's an ad, then the sales were coming from the confusion.

    Overall, influencers deserve to make a living, but apps should put the label where a fifth grader can't miss it.
  - >-
    One small step for man was a long time ago, and many people want to see footprints on Mars next. Although that
    would be exciting, I think NASA should spend the money on robots.

    First and foremost, people are hard to keep alive. The trip takes around seven months each way, and the crew would
    need food, water, air, and shielding from radiation. They would also need a rocket to get back off the surface. A
    rover needs no ride home. Opportunity was planned for ninety days and kept going over fourteen years.

    Additionally, astronauts could ruin the main experiment. The biggest question about Mars is whether anything ever
    lived there. A machine can be baked and scrubbed before launch, but a human carries trillions of bacteria and
    spacesuits leak. If we found a microbe, we would have to wonder whether we brought it.

    The author does make a good point that a geologist could do in a day what takes a rover weeks. Still, the rocks
    have been there for billions of years and they aren't going anywhere. For the price of one crew we could send
    dozens of machines, including some to the icy moons of Jupiter.

    In conclusion, if the goal is to learn the most we can, robots are the better choice.
  - >-
    We have all heard that winners never quit and quitters never win. I think this saying is wrong, because time is
    limited and sometimes quitting is the only way to get it back.

    To illustrate, I swam competitively for seven years. By ninth grade my shoulder hurt constantly and I was hoping
    for thunder so practice would be canceled. The only reason I could give for staying was that I had already put in
    seven years. In economics we learned this is called a sunk cost. Those years were gone either way, and the real
    question was what to do with the next three. I quit, joined stage crew, and now I want to be an electrician.

    History shows the same thing. Britain and France kept pouring money into the Concorde jet after it was clear that
    airlines didn't want to buy it. Not giving up just made the bill bigger.

    Admittedly, people can quit too soon. Everybody sounds horrible in their first month of violin. My test is to ask
    whether I still want the result. A frustrated beginner still wants to play the song, but I didn't even care about
    the medal anymore. I also finished the season so my relay wasn't stuck.

    Ultimately, before we tell someone to keep going, we should ask if they still want to get there.
  - >-
    Dear School Board,

    I heard that you are considering uniforms for next year. I wore one for three years at my old school, and I am
    asking you to vote no.

    The main claim is that uniforms hide who is rich and who is poor. In my experience they don't. Everyone just
    looked at shoes, jackets, and phones instead. You could even tell from the polos, because kids who owned five
    stayed navy blue and kids who owned two faded to purple by Christmas from all the washing.

    Uniforms are also an extra expense. The shirts with the logo were $22 each and came from only one store. We still
    needed regular clothes for weekends, so my dad was buying two wardrobes for three growing kids, and he couldn't
    get the logo ones at the thrift shop.

    Finally, enforcing them takes away from learning. I once missed a math review sitting in the office because my
    pants were the wrong shade of tan. It is true that uniforms make it easier to spot a stranger in the hall, but we
    already wear ID badges for that. If you are worried about students who can't afford nice clothes, a free clothing
    closet and a washing machine by the nurse's office would help them much more.
  - >-
    Crack! My phone hit the driveway, and the store told me that fixing it would cost almost as much as a new one.
    Companies should be required to sell parts and repair manuals to everyone.

    My first reason is that competition lowers prices. When our car needs brakes, my mom can go to the dealer, go to
    the garage down the street, or do it herself. With some electronics, the software rejects a replacement part
    unless the company approves it, even if it came out of an identical device. So they can charge whatever they want.

    My second reason is that waiting can be a disaster. My uncle grows wheat, and his combine shut down over a sensor
    during harvest. He could change the sensor in ten minutes, but only the dealer's laptop could clear the code. The
    technician came three days later, and by then it had rained on the crop.

    Manufacturers say that home repairs are unsafe, since a punctured battery can catch fire. However, batteries
    mostly get punctured because they are glued in and people are prying at them with no instructions. A manual and a
    few screws would make it safer.

    In summary, a right to repair law would save money and keep working machines out of the dump. If we bought it, we
    should get to fix it.
  - >-
    Most of us think of medicine as something that can only help. But according to the article, using antibiotics too
    much is making them stop working. Farms should not be allowed to give them routinely to healthy animals.

    To understand why, you have to know how resistance happens. A low dose kills the weak bacteria and leaves the few
    that can survive it. Those multiply, and soon the whole barn is full of the tough kind. It is natural selection,
    just like we studied in biology, except bacteria can have a new generation in twenty minutes.

    Moreover, the germs don't stay on the farm. They leave on raw meat, on workers' boots, and in manure that washes
    into creeks. This means even a vegetarian can catch them. My grandfather had an infection after his knee surgery,
    and the first two drugs did nothing. I don't know where his germ came from, but I saw what running out of choices
    looks like.

    Farmers respond that disease spreads quickly in a crowded barn. However, the Netherlands cut farm antibiotics by
    more than half using vaccines and cleaner housing, and it still exports plenty of meat. Sick animals are still
    treated there.

    In closing, I would rather pay a little more for bacon than lose the drugs that make surgery safe.
  - >-
    By graduation I will know the quadratic formula, but will I know how to read a lease? Every student should have to
    take one semester of personal finance.

    First, we make huge money decisions right away. Seniors sign for student loans before they have ever paid a bill.
    My cousin thought that "unsubsidized" was just a fancy word, and didn't find out until later that interest had
    been piling up all four years she was in college. One lesson could have explained that.

    Second, credit cards are confusing on purpose. If you owe $1,000 at 24 percent, the interest is about twenty
    dollars a month. So when you make a $25 payment and feel responsible, only five dollars came off your debt. When
    my dad showed me this on a napkin I thought he had made a mistake.

    Some say this is the parents' job. That works if your parents know it, but plenty of adults are stuck in payday
    loans themselves, or come from countries with no credit scores. Others say that we would forget it all, which is
    why it should be taught senior year, using our real financial aid letters.

    In conclusion, giving up one elective is a small price compared to ten years of paying for a form you didn't
    understand.
  - >-
    When was the last time you saw the Milky Way? I never had until I went camping at age fifteen. Our town should
    switch to shielded streetlights, because the ones we have waste energy and harm wildlife.

    To start off, the globe lamps downtown shine in every direction. About half of the light goes up, where there is
    nobody walking. We are paying to light the bottoms of clouds. A simple hood reflects it down, so a weaker bulb can
    make the sidewalk just as bright.

    Next, animals depend on darkness. The text states that most songbirds migrate at night and get drawn off course by
    glowing cities. Fireflies find their mates by flashing, and they can't see each other's signals next to a bright
    lamp. We used to catch them in the field behind my house, but I have hardly seen any since the storage lot put up
    floodlights.

    Naturally, people worry that less light means more crime. But I am not asking to turn anything off. A bare bulb
    shining in your eyes actually makes it harder to see someone in the shadows, the same as when a car has its high
    beams on.

    Therefore, each time an old fixture wears out, the town should replace it with one that points at the ground.
  - >-
    Would you take a job where your pay depends on whether strangers are in a good mood? Millions of servers do. I
    believe restaurants should pay the full minimum wage before tips.

    First of all, the income is impossible to plan around. In our state the base pay is $2.13 an hour. My mom is a
    waitress, and she can make $180 on a Friday and $25 on a snowy Tuesday. She works just as hard both days, and our
    rent is the same no matter what the weather was. The boss is supposed to make up the difference in a bad week, but
    people who ask tend to lose their good shifts.

    Secondly, tips punish the wrong person. If the kitchen burns a steak, the cook gets his normal pay and the server
    gets nothing. She also has to smile at customers who say creepy things, because they decide her wages.

    Owners argue that they would have to raise prices or close. Prices probably would go up some, so the change should
    be spread over a few years. But Minnesota and Washington already require the full wage, and they still have lots
    of diners where people still tip.

    In conclusion, a tip should be a thank you. Paying the staff is the restaurant's responsibility.
  - >-
    Dear Coach and Athletic Director,

    I understand that you want to bench any athlete whose average drops below a C for the whole next quarter. I agree
    that grades come first, but I think there is a better way to do it.

    For starters, nine weeks is basically an entire season. If a wrestler gets benched in December, nothing he does in
    class can get him back before regionals. So why would he try? With a grade check every Friday, he could turn in
    his missing lab and compete the next week. The reward would be close enough to matter.

    Also, the rule would push people toward easy classes. Two girls on my volleyball team are already talking about
    dropping physics for office aide so they will be safe. Their averages would go up while they learned less, which
    is the opposite of what you want.

    You may believe that the time off would be used for studying. When my brother was cut, he went home to an empty
    house and played video games. He also started being tardy, since he no longer had to be on time in order to
    practice. Instead, please have struggling players spend the first forty minutes of practice in the library with a
    tutor. Thank you for reading my letter.
  - >-
    Can money buy happiness? People have argued about this for centuries. In my opinion it can up to a point, because
    it is very good at removing problems and not very good at adding joy.

    First, being broke is stressful in a way that takes over everything. When my stepdad was laid off, every noise the
    car made started an argument. I hid a toothache for a month because I knew what the dentist cost. After he got
    hired at the hospital, we were the same people in the same apartment, but we laughed at dinner again. The only
    thing that changed was the paycheck.

    However, extra things wear off quickly. Psychologists call this the hedonic treadmill. I saved all summer for a
    gaming monitor and was thrilled for about two weeks. Now it is just what my screen looks like, and I have started
    looking at bigger ones. Meanwhile I am still glad that my tooth doesn't hurt.

    Some people point to miserable celebrities as proof that money doesn't matter. But that only proves there are
    problems it can't fix, like loneliness. Poor people get lonely too, and they have an electric bill on top of it.

    In the end, I want a career that pays enough so a flat tire isn't an emergency. Past that, I would pick more time
    off.
  - >-
    Our town's newspaper used to come out daily, and now it is eight pages once a week. Many people my age would say,
    who cares? I think we should all care, and that residents should pay to keep local news alive.

    The most important reason is that somebody has to go to the boring meetings. Two years ago a reporter sat through
    the water board and noticed that the same company had been paid twice for one pipe. The town got $60,000 back. No
    national channel was ever going to cover that. The article we read gives the example of Bell, California, where
    officials quietly paid themselves enormous salaries when there was no local paper watching.

    Another reason is elections. My parents had to choose between five people for county commission and could find
    nothing except yard signs. They ended up picking the name that sounded familiar.

    Some argue that the community page online does the same thing for free. It is great for lost dogs. But last month
    it said the middle school was closing, and three hundred people shared it before anyone called the district and
    learned it was only the pool. A reporter makes that call first.

    In conclusion, a subscription is six dollars a month, and it pays for the only person in town whose job is to
    check.
  - >-
    Wolves are the villains in almost every fairy tale. In real life, though, I believe they should be allowed to
    return to our mountains, as long as ranchers are treated fairly.

    One benefit is that they control elk. After wolves were wiped out in Yellowstone, the herds grew and chewed the
    willows along the streams down to stubs. Wolves were brought back in 1995, and in some valleys the willows
    recovered and beavers moved in. The author admits that cougars and hunters helped too, but fewer elk clearly gave
    the trees a chance.

    Wolves can even make roads safer. A study in Wisconsin found that crashes with deer dropped by about a quarter in
    counties where wolves settled, partly because deer stay away from the roads that wolves travel on. My family has
    hit two deer in five years, so this got my attention.

    On the other side, my neighbors raise sheep, and they are not wrong to be upset. Statewide losses might be small,
    but one ranch can lose a dozen lambs in a night. People in the city who voted for wolves should share that cost by
    paying for guard dogs, electric fence, and the full price of each animal killed.

    To wrap it up, wolves help the whole state, so the whole state should pay for them.
  - >-
    Nothing makes a class groan like the words "group project." Teachers say these assignments prepare us for the real
    world, but I think each member should get a separate grade.

    First, a shared grade rewards whoever cares the least. In history, four of us had to make a presentation on the
    Dust Bowl. One boy knew that I needed an A for a scholarship, so all he had to do was wait. I made his slides at
    midnight and we both got a 94. The gradebook now says he understands the Dust Bowl, and he thinks it was a
    football game.

    Second, it encourages the strong students to take over. I am guilty of this myself. In biology I rewrote my
    partner's section without asking, because she is still learning English and I was scared of losing points. She had
    done the research and never got the teacher's feedback on her own writing.

    Teachers might reply that coworkers succeed or fail together. But at a real job, a person who does nothing for
    three weeks gets fired. They may also say it is hard to tell who did what, but shared documents have an edit
    history, and asking each person two questions would reveal a lot.

    In conclusion, we should keep working in groups, but our grades should show what each of us learned.
  - >-
    We have all been told to forgive and forget. The two words go together so often that they sound like one action.
    In my opinion, we should usually do the first and not the second, because they have different jobs.

    First of all, forgiving is a way of ending a punishment. A grudge has to be kept up by going over the injury again
    and again, so the person who was hurt once ends up getting hurt daily. Meanwhile the one who did it may not be
    thinking about it at all. It makes no sense to continue a sentence that only the victim is serving.

    Remembering, on the other hand, is a way of making predictions. If a friend repeats your secrets, you have learned
    something true about that friend. Throwing the information away does not make her any more careful. It just makes
    every betrayal look like the first one, so you never notice the pattern.

    Some people may argue that if you still remember, you have not really forgiven. However, there is a simple way to
    tell the difference. Ask whether you would be glad to hear that something bad had happened to the person. If not,
    the grudge is gone, even if you keep your secrets to yourself. In fact, people are more willing to forgive when
    they know it does not require them to take the same risk again.

    In conclusion, forgiveness can be given for free, but trust should come back only as fast as the evidence does.
  - >-
    What does it mean to be brave? Many people picture a hero who is not scared of anything. I believe that a person
    with no fear cannot be brave at all, and that teaching otherwise does real harm.

    To begin with, we only give credit for things that are hard. Somebody who loves attention does not need any
    courage to give a speech, while a shy person needs a lot to give the exact same one. Since the action is
    identical, the courage must be in what the shy person had to push past.

    Secondly, fear is how we know what the risk is. People who feel none have often just failed to understand the
    situation. A toddler will walk right into traffic, and nobody gives him a medal. A brave person sees the price
    correctly and decides that something else is worth more.

    Most importantly, the fearless version makes ordinary people count themselves out. They see someone being bullied,
    feel their stomach drop, and conclude that they are not the type who speaks up. So they wait for that type to
    arrive. But everyone else in the room has the same stomachache and is waiting too.

    One might object that experienced rescuers seem perfectly calm. That is true, but they got calm by going in while
    they were scared, many times over. Their calm is the result of their courage.

    All in all, if we wait until we are not afraid, we will be waiting for something that only comes afterward.
  - >-
    In today's society, almost any fact can be looked up in a few seconds. Because of this, some students say
    memorizing is pointless. I disagree, since we can only think with what is already in our heads.

    My first reason is that you have to know something to look something up. A search only answers the question you
    type. If you have never heard that medicines can react with each other, it will not cross your mind to check
    whether yours do. The information is available, but nothing tells you that you need it.

    My second reason is that knowledge protects you from being fooled. Nobody has time to check every sentence they
    read, so we only check the ones that sound wrong. And a claim only sounds wrong when it bumps into something we
    remember. To a person who has memorized nothing, everything sounds about equally likely.

    Lastly, looking things up interrupts you. Anyone who has tried reading a foreign language with a dictionary knows
    that by the time you find the fifth word, you have lost the beginning of the sentence. Hard ideas are the same
    way, because several pieces have to be held at once.

    Of course, some memorizing really is a waste, like lists that are never used after the quiz. But that is a reason
    to pick the facts more carefully. In conclusion, the internet is the most useful to the people who already know a
    lot, so we should keep learning things by heart.
  - >-
    From the time we are little, adults tell us to reach for the stars. Ambition is treated like it is automatically
    good. I think it depends on whether a person wants to do something or just wants to be somebody.

    First, these two kinds of ambition react differently to shortcuts. A person who wants to cure a disease has no use
    for fake results, because the patients would still be sick. A person who wants to be a famous scientist could get
    everything he wants from fake results, as long as he is not caught. They may work equally hard for years, but only
    one of them is being tempted the whole time.

    Second, they treat other people differently. If your goal is to solve a problem, a talented newcomer is help. If
    your goal is to be on top, that same newcomer is a threat. This is why some very driven bosses surround themselves
    with weak employees and make the whole place worse.

    Some would say that motives do not matter, since plenty of good things were built by show-offs. I admit that
    wanting applause can get a person out of bed. However, it only works where someone is watching, and a lot of
    necessary work, like checking and repairing, never gets applause. That is exactly the work a show-off skips.

    To sum up, before we admire an ambition, we should ask whether the person would be pleased if the job got done and
    somebody else got the credit.
  - >-
    Is it a weakness to change your mind? Leaders who do it get called flip-floppers, and the rest of us hate doing it
    too. I believe we should respect people who change their minds, as long as they can say what changed it.

    For one thing, we form most of our opinions when we know the least. A first impression comes before almost all of
    the evidence. Refusing to budge means letting the most ignorant version of yourself make the decisions for all the
    later versions.

    For another thing, mocking people makes their mistakes last longer. If admitting a plan failed will end a leader's
    career, but insisting that it needs more time will not, then of course she will insist. The public gets to enjoy
    being tough on her, and it also gets several more years of the bad plan.

    On the other hand, people do need to know what they can count on. A person who agrees with whoever spoke last is
    useless as a friend or a leader. That is why the explanation matters. Someone who was really convinced can point
    to a fact she did not have before, and she will stay with the new view even when it becomes unpopular. Someone who
    is just drifting always happens to switch at the moment it pays.

    In conclusion, the thing that should stay consistent is a person's standard of proof. If that holds still while
    new facts come in, some of her opinions will have to move.
  - >-
    Everybody wants a loyal friend. But does being loyal mean you have to take your friend's side no matter what? I do
    not think so. Loyalty means wanting what is good for a person, and sometimes the person is against that.

    The first reason is that friends are the only ones who can get through. When an enemy says you are acting like a
    jerk, you can figure he just hates you. When your best friend says it, you do not have that excuse. So if friends
    always keep quiet, the only criticism a person ever hears is the kind that is easy to ignore.

    The second reason is that covering for someone lets the problem get bigger. If you lie for a friend who is
    drinking, he does not get in trouble that weekend. Then he thinks it is under control, and he does it more. The
    trouble still comes, only later, and it might be a car crash instead of getting grounded.

    Some people say that anybody will stand by you when you are right, so loyalty only counts when you are wrong. This
    is kind of true. But you can stand by somebody without saying they are innocent. You can go with them to confess,
    and you can still sit with them at lunch afterward when nobody else will.

    In conclusion, a loyal friend does not have to agree with you. He has to tell you to your face, and he has to
    still be there the next day.
  - >-
    Have you ever noticed that successful people love to talk about hard work and hardly ever mention luck? They are
    usually not lying. However, I believe luck matters more than they can see, and that admitting it would make us
    fairer.

    First of all, effort is easier to remember than luck. You feel every late night that you spend working. You do not
    feel the illness you never got or the war that did not come to your town. So when people honestly look back over
    their lives, their memory hands them a lopsided list.

    Furthermore, luck matters the most at the very top. In a contest with thousands of people, all of the finalists
    are talented and all of them worked hard. Since they are nearly tied on those things, the winner gets decided by
    whatever is left, such as timing. Then that winner is asked for advice, and the others, who did all the same
    things, are not.

    Critics say this is a dangerous thing to teach, because kids will stop trying. But farmers have always known that
    the harvest depends on rain, and they still plant. Knowing that work is not enough is very different from thinking
    that it is not needed. It may even keep people trying longer, since one rejection no longer proves they are
    worthless.

    In conclusion, people who think they earned everything must also think the poor earned their poverty. Remembering
    our luck keeps us from making that cruel mistake.
  - >-
    "I'm bored" might be the most common complaint in the world, and now we can cure it instantly. That sounds like
    progress. In my opinion, though, people need to be bored sometimes.

    First, boredom is a signal, like hunger. It tells you that what you are doing is not enough for you, and it is
    unpleasant on purpose so you will get up. Easy entertainment shuts off the signal without fixing the cause. It is
    like chewing gum instead of eating dinner. A person can stay just amused enough to never start anything.

    Next, almost every good hobby is dull at the beginning. The first month of guitar is mostly sore fingers. People
    used to get through that month because the other choice was staring at the wall, and practicing was a little
    better than that. Now practicing has to beat the funniest videos on earth, and it loses before it gets to the good
    part.

    Some might say that bored kids just get into trouble. Sometimes they do, because boredom pushes you and does not
    care which direction. Also, being bored in a place where you are not allowed to do anything, like detention, is no
    good to anybody. It only helps when you are free to act on it and have some decent options around.

    To conclude, I am not saying life should be dull. I am saying that if we never let ourselves feel the itch, we
    will not find out what we would have done about it.
  - >-
    People have argued for a long time about whether art needs to be useful. When money is tight, someone always
    points out that a painting never fed anybody. I believe art is worth supporting, but not for the reasons its
    defenders usually give.

    To start, the usual defense is a trap. Supporters say that music raises math scores or that museums attract
    tourists. But if that is why art matters, then we ought to drop it the moment we find a cheaper way to raise
    scores or attract tourists. They have agreed to their opponent's rule and are just hoping to win by it.

    In addition, not everything can be useful. Useful means good for getting something else. A job is useful for
    money, and money is useful for food and medicine, and those are useful for staying alive. At some point the chain
    has to end in things we want to be alive for, or else none of the links had a purpose. Hearing a song that gives
    you chills is one of the places where it ends.

    Opponents will reply that needs should come first. In an emergency, I agree. But there will always be one more
    need somewhere, so waiting until all of them are met really means never. Besides, the poor have not asked us to
    wait. People in prisons and refugee camps sing and draw, using energy they can barely spare.

    In conclusion, asking what art is good for gets things backwards. It is one of the things that the useful stuff is
    good for.
  - >-
    Every family and every country has traditions that nobody can explain. Should we keep doing something just because
    it has always been done? I think age is a good reason to investigate a custom before dropping it, but not a good
    enough reason to keep it.

    On one hand, a tradition can be solving a problem we have never seen, exactly because the tradition works.
    Bringing food to a grieving family seems silly when they could order delivery. But the dish gives awkward
    neighbors an excuse to knock, and returning it forces the family to leave the house. If we replaced it with
    something efficient, we would lose the part that mattered.

    On the other hand, lasting a long time does not prove that a custom is good for everybody. It may only prove that
    the people it hurts had no say. Hazing survives because the victims, by the time they are in charge, have already
    paid the price and now want their turn. It could go on forever without helping anyone.

    So how can we tell which is which? I suggest asking whoever gets the worst end of it. If the people doing the
    cooking or the obeying would keep the custom even when they were free to quit, it probably has value. If it is
    only defended by those being served, we should be suspicious.

    In the end, our ancestors were not fools, but they were not all consulted either. We should hear them out and then
    decide.
  - >-
    They say that failure is the best teacher. This is printed on posters in half of my classrooms, but I think it is
    only true under certain conditions.

    First, failure tells you that something was wrong, but it does not tell you what. There are a hundred ways to ruin
    a loaf of bread. Unless someone points out the cause, or you change one thing at a time, you can ruin it over and
    over and learn nothing. You might even learn something false, like that you are just bad at baking. One success at
    least gives you a recipe you can repeat.

    Second, a lesson is only useful if you get another try. Someone with savings can lose a business and call it a
    learning experience. Someone without savings learns just as much and spends the next ten years paying off the
    debt. This is probably why the saying is so popular with rich people.

    Some will point out that nearly every champion has a story about losing. That is true, but so does nearly
    everybody who never became a champion. If both groups failed, then failing cannot be the thing that separates
    them. It is more likely that one group had help figuring out why.

    In conclusion, failure teaches when it is small, when it gets explained, and when there is a next time. If adults
    really want us to learn from mistakes, they should take down the posters and hand back our work with comments and
    a chance to fix it.
  - >-
    Majority rules is one of the first ideas we learn on the playground. It seems like the fairest way to settle
    anything. However, I believe there are some decisions that a majority should not get to make.

    The first problem is that a vote counts heads and does not count how much is at stake. If most people are slightly
    annoyed by a religion and a few people have built their lives around it, a ban would win. A lot of tiny
    preferences would crush a few enormous ones, and the total amount of misery would go up.

    The second problem is that losers only accept a vote because they might win the next one. For that to be possible,
    they have to be able to keep speaking, meeting, and voting. If the winners can take those things away, then one
    election can cancel all the future ones. Protecting these rights is actually a way of protecting next year's
    majority from this year's.

    Some people object that this lets a few judges overrule millions of citizens. That is a real danger, since judges
    have biases too. For this reason the protected list should be short, and it should be written in advance, when
    nobody knows yet whether they will be the one who is outnumbered. Ordinary things like taxes and roads should stay
    up for a vote.

    In conclusion, majority rule works best when losing is something a person can live through. Otherwise, people have
    no reason to put down their weapons and pick up a ballot.
  - >-
    If you do a good deed because it makes you feel good, is it really selfish? Some people think this proves that
    nobody is truly kind. I think their argument sounds smart but falls apart when you look at it.

    First of all, we should ask why the good feeling shows up. You only feel relieved that a lost child was found if
    you already cared about the child. A completely selfish person would feel nothing. So the pleasure is a result of
    the caring, and it cannot be used to prove the caring was not there.

    Secondly, the argument stretches the word selfish until it is useless. If a man who steals your coat and a man who
    gives you his coat are both selfish, then we will just need a new word for the difference between them. You would
    still know which one you wanted for a neighbor.

    It is true that some people help only to look good. You can spot them because they lose interest when the camera
    is gone, and they do not check whether the help worked. But the fact that we can spot them shows that other people
    are not like that.

    In conclusion, enjoying kindness does not cancel it. I would much rather be visited in the hospital by someone who
    was happy to come than by someone who hated every minute, and I do not see how the second visitor could be the
    better person.
  - >-
    Most people assume that more choices mean more freedom, and more freedom means more happiness. Up to a point they
    are right. But I believe that a person who always keeps his options open ends up with less than a person who
    closes some.

    To begin with, every option you turn down becomes something to compare with. If there are two paths and you take
    the better one, you feel fine. If there are fifty, each of the others beats yours in some little way, and your
    imagination combines them into one perfect path that never existed. You can choose better and feel worse.

    In addition, some good things are only available to people who stay. You cannot have an old friend or be a master
    of a craft by sampling. And a person who is ready to leave does not bother fixing small problems, so the problems
    grow, and then he thinks he was smart to be ready to leave.

    Some may argue that this is an excuse for trapping people in bad jobs or bad marriages. I agree that there always
    has to be a way out. However, there is a difference between having a fire exit and standing next to it all night.
    Nobody else should lock the door, but you can decide on your own to go sit down.

    In conclusion, options are like money, because their only value is in what you finally trade them for.
  - >-
    Is competition good for people? Coaches say it brings out our best, and others say it brings out our worst. I
    think it can do either one, and it depends on how the contest is set up.

    First, competition is good because it shows you what is possible. When you practice alone, you think you are going
    as hard as you can, since you have nothing to compare it to. Then somebody your own age beats you. Now you know
    the limit was not where you thought it was.

    However, there are always two ways to win. You can get better, or you can make the other person do worse. In a
    race everybody has their own lane, so the only thing to do is run faster. In a class graded on a curve, you can
    also win by not sharing your notes. Then the ranking looks the same as always but everybody knows less.

    Also, it matters what happens to the loser. If second place is a little disappointing, people play fair. If second
    place gets nothing, then cheating starts to look worth it, and once a few people cheat the rest feel like they
    have to.

    Some people say we should just stop keeping score. But kids keep score in their heads anyway, and then they
    compete over things like clothes, where there is no referee at all.

    In conclusion, we should keep competition, but we should make sure that improving is the easiest way to win and
    that losing is not the end of the world.
  - >-
    "If you have nothing to hide, you have nothing to fear." This is what people say whenever someone complains about
    being watched. I strongly disagree, because innocent people need privacy too.

    One reason is that ideas start out bad. To figure out what you believe, you have to try out opinions that may turn
    out to be stupid, and ask questions that show your ignorance. If all of that goes on a record, people will only
    say what is already approved. They will look better behaved, but they will have stopped thinking anything through.

    Another reason is that closeness depends on it. What makes someone your best friend is partly that she knows
    things other people do not. If everybody knew everything about you, you would have nothing special to trust her
    with.

    Finally, you are not the one who decides what counts as something to hide. Information lasts longer than the rules
    do. A meeting that is harmless today could be held against you by whoever is in charge twenty years from now, and
    you cannot go back and not attend.

    Of course, criminals benefit from privacy as well. That is why we allow searches when there is evidence against a
    particular person. Making the watcher give a reason first still catches the guilty, and it leaves everybody else
    alone.

    To wrap it up, the saying assumes that whoever is watching will always be fair and never misunderstand. I do not
    know anybody I would say that about.
  - >-
    We are always being told to think for ourselves. We are also told to listen to the experts. These pieces of advice
    seem to contradict each other, but I believe that thinking for yourself mostly means choosing carefully whom to
    believe.

    First, nobody can check everything. I have never seen a germ cause a disease or measured the distance to the sun.
    If I only accepted what I had proved personally, I would know less than a medieval peasant. Even people who brag
    about doing their own research are usually just trusting a different stranger.

    Second, you can judge a source without knowing the subject. You can notice whether its past predictions came true,
    whether it admits errors, and whether it makes money if you agree. You can also ask if anyone would be rewarded
    for proving it wrong. A claim that has survived jealous rivals is safer than one that has only been heard by fans.

    Skeptics point out that experts have been wrong before, and they have. But that does not show that amateurs are
    wrong less often. Usually we only know about the mistake because other experts found it.

    There is one limit, though. A doctor can tell you the odds that an operation will work, but she cannot tell you
    whether an extra year is worth the pain. That is a question about what you value, and her degree does not cover
    it.

    In conclusion, we should borrow our facts from people who have earned it and do the weighing ourselves.
  - >-
    Why do we punish people? The most natural answer is that they deserve to suffer. Although I understand that
    feeling, I believe the main goal of punishment should be to have fewer victims in the future.

    First and foremost, almost everybody who is punished comes back. If a person spends years losing his job skills
    and his family, and his only friends are other criminals, then crime is about the only thing he is prepared for.
    We may feel that he got what he deserved, but the bill goes to whoever he robs next.

    Moreover, harshness does not scare people as much as we expect. Most people who break a rule are not comparing
    penalties. They are assuming they will not get caught. Doubling a punishment means nothing to someone who thinks
    it will never happen, so the money would be better spent on catching more offenders.

    Some argue that this ignores the victim, who has a right to see justice done. I take that seriously. If the law
    shrugs, it tells victims they do not matter, and they may go get revenge themselves. But making the offender admit
    what he did and work to repay it sends the message too, and the victim actually receives something.

    In conclusion, what a person deserves should set the limit on how far we can go. Within that limit, we should pick
    whatever makes him safest to live next door to.
  - >-
    Should we judge people from the past by today's standards? This question comes up whenever we learn something ugly
    about a historical hero. In my opinion, we should judge their actions by our standards, but judge the people by
    what they had a chance to know.

    To begin with, a wrong does not hurt less for being common. An enslaved mother whose child was sold did not need
    modern values to know it was evil. When we say that everybody thought it was fine back then, we are leaving her
    out of everybody.

    At the same time, blame depends on opportunity. A doctor who spread infection before anyone knew about germs did
    terrible harm, but he was not a terrible man. A doctor who was shown the evidence and was too proud to wash his
    hands is a different story. So the fair question is whether the better idea had reached a person, and what he did
    when it got there.

    Some people say that judging the dead is just a cheap way to feel superior. It certainly can be. Most of us would
    have gone along with the crowd, since that is what we do now. However, refusing to judge has its own cost. If
    nobody could have known better, then the few who did know better, and suffered for it, get no credit.

    In conclusion, the point of judging the past is to study the excuses that decent people used, so that we can
    recognize them when they come out of our own mouths.
  - >-
    Just be yourself. It is probably the most popular advice in the world, but I do not think it is very good advice,
    especially for teenagers.

    My first reason is that we are not finished yet. A lot of what I call my personality is just habits I picked up by
    accident. If I decide that being late and sarcastic is the real me, then anybody who asks me to improve is
    attacking who I am. That is a very convenient way to never change.

    My second reason is that everything feels fake at first. A shy person who makes herself say hello feels like she
    is acting. So does an angry person who counts to ten. But if they keep it up, it turns into their normal behavior.
    If they had quit because it did not feel natural, they would have been stuck with whatever they started with.

    Some people will say the advice only means you should not pretend in order to be popular. I agree with that part.
    If people like a character you made up, you still feel lonely, because it is not you that they like. But there is
    a difference between acting like someone you admire and acting like someone you do not even respect. You would be
    glad if the first act became permanent, and you would hate it if the second one did.

    In conclusion, better advice would be to pick carefully what you pretend to be, because you will probably turn
    into it.
  - >-
    Can one person really make a difference? Speakers at assemblies always say yes. Honestly, I think that one vote or
    one piece of litter usually changes nothing, but I believe we should do our part anyway.

    First, the excuse works equally well for everyone. Each person who dumps a little waste in a lake can truthfully
    say that the lake would be just as dead without him. If we accept that, then the lake was killed and nobody did
    it. Something must be wrong with a way of thinking that adds up to such a silly answer.

    Second, it is a matter of fairness. The person who skips his share still wants clean water and a decent
    government. His plan only works because other people are not following it. He is basically saying that his time is
    more valuable than theirs, although he would be embarrassed to say it out loud.

    Third, people watch each other. Most of us are willing to pitch in as long as we are not the only sucker. So each
    person who visibly quits makes quitting easier for the next one, and each person who stays does the opposite.

    Some argue that big problems need laws instead of personal effort. They do, but a law has to be demanded by a
    crowd, and every member of that crowd could also have stayed home without being missed.

    In conclusion, promising kids that they will change the world sets them up to quit when they don't. It is better
    to tell them that they owe a share.
  - >-
    Why should anyone read about things that never happened? Some people think novels are a waste of time compared to
    true books. I believe fiction teaches something that facts have a hard time with, which is what other people are
    like on the inside.

    First of all, in real life we only get to see behavior. When I snap at someone, I know it is because I am worried,
    but when someone snaps at me, I figure he is rude. A novel lets you hear the worry first and the snapping second,
    in a person who is not you. After enough of that, you start to suspect that real people have reasons too.

    Secondly, made-up people can be more honest. Someone writing his own life story has a reputation to protect and
    relatives who will read it. A novelist can admit that a character felt a little bit glad at a funeral. Readers who
    have felt the same thing find out that they are not monsters.

    Opponents might say that an author can rig the story to prove anything. This is a good point. If the greedy
    character goes broke, that is no evidence that greed fails, because the author decided it. So we should not trust
    novels about how things turn out. But when a book describes a feeling, we can check it against ourselves.

    In conclusion, we should go to nonfiction to learn what people did, and to fiction to understand how it could have
    seemed like a good idea at the time.
  - >-
    When we think of a leader, we usually think of someone who is completely sure of himself. But is confidence really
    the most important quality? I would argue that being easy to disagree with matters more.

    The main reason is that a leader cannot see very much. The higher up she goes, the more she depends on other
    people to tell her what is happening. Those people also depend on her for their jobs. If she gets irritated at bad
    news even once or twice, they start rounding everything up. Soon the person with the most power has the worst
    information, and since all the reports are good, she feels more confident than ever.

    Another reason is that confidence is easy to fake. It takes years to become good at something, but anybody can
    talk in a firm voice. When groups choose whoever sounds the surest, they often get the person who has not noticed
    the difficulties.

    Admittedly, nobody wants a captain who holds a discussion while the ship is sinking. People need clear orders in a
    crisis. However, a leader can be open before a decision and firm after it. People actually follow orders better
    when they know their objections were heard. Besides, the ship is less likely to be sinking if the lookout was not
    afraid to mention the rocks.

    In conclusion, if you want to know whether someone is a good leader, find out what happened to the last person who
    told her she was wrong.
  - >-
    Please, thank you, nice to meet you. We say these things all day whether we mean them or not. Some people think
    manners are fake and we would be better off without them, but I think manners are important.

    First, we can't actually care about everybody. You pass too many people in a day to have feelings about all of
    them. If we were only nice when we really felt it, then cute and popular people would be treated great and
    everybody else would get ignored. Manners make sure that everyone gets at least a minimum.

    Second, manners stop small things from turning into fights. When somebody bumps you in a crowd, you do not know if
    it was on purpose. Saying excuse me answers that question. It does not matter if the person is deeply sorry,
    because all you needed to know was that it was not an attack.

    Some people say that manners are just a way for snobs to look down on others. This is true about some rules, like
    which fork to use. Those rules are only there to show who was raised with money. But you can tell them apart,
    because a good rule makes the other person more comfortable and a snobby rule makes them nervous. Pointing out
    somebody's wrong fork is actually the rude thing.

    In conclusion, manners are not lies, since everyone knows how they work. They are how we treat people decently on
    days when we are not in the mood.
  - >-
    Do we owe anything to people who have not been born yet? They cannot thank us, and they will never do us any
    favors. Even so, I believe we have a duty to them, especially not to do damage that is permanent.

    First, a delay does not make harm innocent. If I leave broken glass on a beach, it does not matter whether a child
    steps on it tomorrow or in a hundred years. The foot hurts the same. I do not know the child's name in either
    case, so that cannot be the difference.

    Second, future people cannot defend themselves. Every other group can vote or complain when a cost gets dumped on
    it. This makes the future the easiest place to dump things, and it means that even a perfectly fair election will
    tend to cheat them unless the voters hold themselves back.

    Some argue that our descendants will be richer and smarter than we are, so sacrificing for them is like the poor
    donating to the wealthy. There is something to this. We should not let people go hungry today to leave a bigger
    pile of money. But being rich only helps with things that are for sale. No amount of money will buy back an
    extinct animal or a language that nobody recorded.

    In conclusion, we do not have to guess what future people will want or solve all their problems. We just have to
    avoid making choices for them that they can never undo.
  - >-
    Nobody's perfect, but a lot of people are proud of trying to be. They call themselves perfectionists as if it were
    a secret compliment. In my opinion, perfectionism actually makes a person's work worse.

    To start with, it causes procrastination. A project that is still in your head has no flaws, and the first
    sentence you write down ruins that. So the perfectionist waits. Waiting also gives her an excuse, because if she
    does it all the night before, the result does not count as her real ability.

    Next, it cuts down on practice. Skill comes from finishing something, hearing what is wrong with it, and starting
    another. A person who polishes one drawing all year goes around that loop once, while a sloppier person goes
    around it thirty times. By spring the sloppy one draws better.

    Finally, it makes people choose easy goals. The only way to be sure of making no mistakes is to stick to what you
    can already do.

    You might say that you would want your surgeon to be a perfectionist. I would want her to be careful, which is
    different. A careful person expects to make mistakes, so she uses a checklist and asks the nurse to double check.
    A person who cannot stand to be imperfect is the one who would be tempted to hide a mistake.

    In conclusion, high standards are for the last draft. If we apply them to the first one, there will never be a
    last one.
  - >-
    Is it better to be an optimist or a pessimist? Most people would pick the optimist right away. I think the two
    have more in common than it seems, and that we should be hopeful about some things and gloomy about others.

    First, both attitudes can be excuses for doing nothing. One person does not study because he is sure he will pass,
    and another does not study because he is sure he will fail. They have opposite moods and the same evening. Both
    have decided that the result does not depend on them.

    However, there are cases where a belief helps make itself true. If you expect people to like you, you act
    friendlier, and then they usually do. If you expect to be rejected, you stand in the corner and collect your
    proof. In situations like these, optimism is the smart choice, because your attitude is one of the causes.

    In other cases, the world does not care what you expect. Ice does not get thicker because you believe in it. When
    your attitude has no effect and a mistake would be serious, it is better to assume the worst and bring a rope.

    Some say that people are born one way or the other and cannot switch. Maybe we cannot choose our feelings, but a
    gloomy person can still send the application, and a cheerful one can still buy insurance.

    All in all, before asking whether the glass is half full, we should ask whether we are the one pouring.
  - >-
    "That's not fair!" is something every kid has yelled, usually because someone else got something different. We
    grow up thinking that fair means the same. I believe fairness really means that any difference has to have a
    reason connected to the purpose.

    First, identical treatment can be unfair. A staircase treats everybody exactly alike, and it keeps out everyone in
    a wheelchair. Rules are usually designed around whoever is most common, so those people never notice that they are
    already getting something made to fit them.

    However, this does not mean that every disadvantage should be evened out. It depends on what the activity is for.
    Letting someone wear glasses during a history test is fair, because the test is not about eyesight. Giving hints
    to someone who is bad at history is not, because that is the very thing being measured. Good help removes an
    obstacle that was never supposed to be part of the challenge.

    Some people worry that once we allow exceptions, they will go to whoever complains the loudest. This does happen,
    and the loudest are often not the neediest. One rule for all is at least hard to cheat. But the solution is to
    publish the reasons for exceptions and give them to everybody who qualifies, including those who did not know to
    ask.

    In conclusion, when someone gets different treatment, we should ask whether we would get it too if we were in
    their position. If the answer is yes, then we are all under the same rule after all.
  - >-
    Is it ever right to break the law? Since laws are made by people, and people can be unjust, I believe that
    sometimes it is. But anyone can claim that his conscience made him do it, so there need to be some conditions.

    The first condition is that the normal ways have been tried or are blocked. Telling people to change a law by
    voting makes sense, unless the law is the one that stops them from voting. On the other hand, simply losing a fair
    vote is not enough. Somebody loses every time, and if all losers disobeyed, there would be no point in voting.

    The second condition is that it is done in the open. A person who secretly skips his taxes has not changed
    anyone's mind, and he has conveniently saved money. A person who announces it and accepts the penalty is worse off
    than before. That cost is what makes the neighbors wonder if he might have a point.

    Critics say that this still weakens respect for the law. I think the bigger danger is the opposite. The worst
    crimes in history needed thousands of obedient people to carry them out. Also, someone who walks peacefully into
    jail is showing that he accepts the system and objects to one piece of it.

    I would make one exception. When the purpose is to rescue someone, like hiding a family from killers, secrecy is
    obviously necessary. Otherwise, in conclusion, a person who breaks the law for a principle should be willing to
    sign his name.
  - >-
    Our culture admires people who make it on their own. Because of this, a lot of people would rather fail than ask
    for help. I think independence is overrated, and asking for help is good for both sides.

    First of all, hiding a problem makes it more expensive. A student who is confused in the first week needs about
    five minutes of explaining. If he waits until the final, he needs the whole course over again. He ends up being a
    much bigger burden because he was trying so hard not to be one.

    Also, asking gives other people permission. If you are always the helper and never need anything, your friends
    start to feel like charity cases. After a while they quit coming to you, since they can never pay it back.
    Borrowing something from them makes things even again. This is why neighbors who need each other are usually
    closer than neighbors who each own everything.

    Some people say that if you always get help, you never learn to do things yourself. That can happen. But it
    depends on what you ask for. If you say "do this for me," you will have to ask again next time. If you try first
    and then say "show me where I went wrong," you probably won't.

    In conclusion, the people who look the most independent usually got a lot of help earlier. Asking is how they got
    that way.
  - >-
    Beauty is in the eye of the beholder, or so the saying goes. Many people take this to mean that no song or
    painting is really better than another. I disagree. Taste is personal, but it is not only personal.

    My first piece of evidence is that artists revise. A songwriter who spends a week on one line believes that some
    versions are better than others. If quality were imaginary, she could never improve, and her first try at age six
    would be as good as anything she wrote later. Nobody who has practiced anything believes that.

    Secondly, we can be talked into seeing things. A friend points out that the cheerful tune from the opening comes
    back slowly at the end, and suddenly the movie is sadder and better. The tune was really there, and I had missed
    it. No one could do that for my opinion of olives. This shows that an opinion about art can be based on more
    noticing or less.

    Some people reply that so-called good taste is just whatever the upper class likes. Often it has been, and critics
    have sneered at whole kinds of music that they later called brilliant. But to say those critics were wrong, you
    have to believe there was something to be wrong about.

    In conclusion, there may be no way to rank two masterpieces, and nobody has to enjoy either one. Still, the eye of
    the beholder can be trained, and it can also be not paying attention.
  - >-
    "No regrets" is a popular motto, and some people even get it tattooed. I understand why it is appealing, but I
    believe that a person with no regrets has either not been paying attention or does not care who he hurt.

    First, regret is a sign of growth. To wince at something you did, you need to have higher standards now than you
    had then. If I look back in ten years and approve of everything I did at sixteen, that will be bad news.

    Second, other people are involved. It is common to say, "I wouldn't change a thing, because it made me who I am."
    But if the thing was being cruel to a classmate, then she paid for your personal growth, and she never agreed to.
    You cannot honestly apologize to her while also being glad that it happened.

    Of course, some people torture themselves over the past, and the motto is meant to help them. However, I think
    what they need is to sort their regrets. If a choice was sensible based on what you knew and it turned out badly,
    that is only bad luck, and there is no lesson in it. If you knew better at the time, there is a lesson. Once you
    have learned it and repaired what you can, replaying the scene does nothing more for anybody.

    In conclusion, regret is like a bill. It is wrong to throw it away unopened, but you only have to pay it once.
  - >-
    What is the point of studying something that has no practical use? Taxpayers often ask this about scientists who
    spend their lives on beetles or distant stars. I believe that society should pay for plain curiosity, even when
    nobody can say what it will lead to.

    The biggest reason is that you can only aim at what you can already imagine. If every researcher long ago had been
    ordered to improve lighting, we would have gotten excellent candles. Electricity came from people fooling around
    with sparks that seemed good for nothing but party tricks. Demanding to know the use ahead of time rules out
    exactly the discoveries that would surprise us.

    Another reason is that businesses will not do it. A basic discovery may take a lifetime to pay off, and by then
    all the competitors can use it too. It would be foolish for any one company to pay, even though all of them gain.
    That is the same kind of situation that makes us build roads with taxes.

    Opponents say that most of this research never leads anywhere, and they are correct. But we cannot fund only the
    winners, because finding out which ones they are is what the research is. It should be judged like a handful of
    seeds, by the whole harvest. We can still refuse to pay for sloppy work.

    In conclusion, most of our money should go to problems we already know about, but some should be saved for answers
    whose questions have not come up yet.
  - >-
    Which matters more, what you meant to do or what you actually did? People usually pick the first for themselves
    and the second for everybody else. I think intentions decide how much blame you get, but results decide what you
    owe.

    On one side, intentions clearly count. Being tripped on purpose and being tripped by accident leave the same
    bruise, but they tell you different things about tomorrow. The person who meant it will probably try again. It
    makes sense to be angry at him and not at the other one.

    On the other side, damage does not disappear because it was an accident. If I break your window by mistake,
    somebody has to buy a new one. When I say that I didn't mean to and walk away, I am really saying that it should
    be you, and you had even less to do with it than I did.

    Furthermore, good intentions have an expiration date. The first time your help makes things worse, you could not
    have known. By the third time, you could have. Someone who really wants to help will check whether it is working,
    so never checking is a clue that he mostly wanted to feel helpful.

    Some say it is unfair to pay for bad luck. It is, a little, but the bad luck has already happened and has to land
    on someone.

    In conclusion, "I didn't mean to" is a fine way to begin an apology, as long as it is followed by an offer to fix
    the window.
  - >-
    In a world where we can always reach somebody, being alone has started to seem like something is wrong with you. I
    believe that everyone should spend some time alone on purpose.

    One reason is that it is hard to know your own opinion in a group. When you walk out of a movie with friends, the
    first person who talks kind of decides what everybody thought. You never get to find out if you liked it. This is
    not a big deal for movies, but the same thing happens with what career sounds good or who deserves to be made fun
    of.

    Another reason is that it helps you have better friends. If you can't stand being by yourself, then you have to
    accept any company you can get, even people who treat you badly. They can usually tell, too. A person who is okay
    with a quiet weekend can afford to say no.

    Some people say that teenagers are already too lonely and need more time together. I agree that loneliness is a
    problem. But lying in your room looking at pictures of other people is not really being alone or being together.
    You get all of the comparing and none of the company. An hour of walking with no phone and an hour with a real
    friend would both be better than that.

    In conclusion, time alone is good as long as you choose it and have people to go back to. It also gives you
    something of your own to tell them.
  - >-
    Follow your passion is the message of nearly every graduation speech. It sounds inspiring, but I believe it has
    the order backwards. For most people, loving their work comes after getting good at it.

    First, we can only be passionate about things we have tried. Teenagers have mostly tried sports, music, and games,
    so that is what we love. Nobody my age has a passion for designing water systems, because nobody has had the
    chance. The advice sends all of us toward the same few crowded doors and away from hundreds of jobs we might have
    liked.

    Second, what makes a job enjoyable is often not the subject. It is being trusted, having some control over your
    day, and seeing that you helped someone. Those things are given to people who are skilled, and skill takes a few
    dull years. A person who expects to feel passion right away will take the dullness as a sign that she chose wrong,
    and she will start over just before it gets better.

    Some may argue that without passion, you will never put in those years. It is true that you need some interest,
    and no one should pick a field they hate. But a little curiosity is enough to begin with, since each bit of
    progress makes the next bit more fun.

    In conclusion, students who have not found a passion should stop feeling defective. They should pick something
    useful that they do not mind, and give it enough time to grow on them.
  - >-
    Most people who would never lie about money will lie about a haircut without blinking. We call these white lies and
    say they hurt nobody. In my opinion they do less harm than other lies, but they are not free, and we should tell far
    fewer than we do.

    First of all, white lies ruin compliments. If I know my friend would say she loved my drawing whether it was good or
    awful, then hearing her say it tells me nothing. The sad part is that one day she might really love it, and she will
    have no words left to let me know. She has already used them on all the bad drawings.

    Secondly, a white lie makes a decision for the other person. It decides that he would rather feel good than find
    out. Maybe he would, but he did ask the question, and he might be planning to act on the answer. Someone who is told
    that his boring speech is great will go and give it to a whole room.

    Some people argue that the truth is cruel when it is too late to change anything. I agree that there is no use
    criticizing a dress once the wedding has started. However, not lying is different from saying everything you think.
    You can nearly always find something you do like and mention that. It just requires looking harder, which makes me
    suspect that many white lies are told to save the speaker trouble.

    In conclusion, before telling one, we should check whose bad moment we are preventing. If it is mostly our own, we
    cannot call the lie a favor.
  - >-
    Does failure teach more than success? Teachers like to say so, usually while handing back tests. I think it is
    mostly something said to cheer us up.

    The trouble is that there are a great many ways to do a thing wrong and only a few ways to do it right. When a loaf
    of bread comes out like a brick, the cause could be the yeast, the water, the oven or the waiting. The brick does
    not say which. All you have learned is that one combination out of hundreds doesn't work. When the loaf comes out
    well, on the other hand, you have a method you can use for the rest of your life. As far as information goes,
    success wins easily.

    So why does the saying feel true? I believe it is because failing makes us look. Nobody goes through a test with an
    A on it line by line, even though some of those right answers were guesses. A bad mark bothers us enough to
    investigate, and then we give the failure credit for what the investigating did. This also explains why some people
    fail the same way for years. If it hurts too much, they stuff the paper in their bag and never look at all.

    Therefore, the failures that teach are a fairly special kind. They are close enough to success that you can find the
    one thing that went wrong, they are mild enough to think about, and they are followed by another try. Take away any
    of these and you have simply had a bad day. If adults want us to learn from failing, they should worry less about
    praising it and more about giving us the second try.
  - >-
    Dear Principal Okafor,

    I am writing to ask you to end the perfect attendance award. I know that absences are a real problem here, but I do
    not think the award reaches the people who have the problem.

    To begin with, it is lost the first time you miss a day. A student who skips a lot is out of the running by the
    middle of September, and for the next nine months the prize gives him no reason to come in. By spring the only
    people it can still influence are those who have never been absent. We are spending all our encouragement on the
    students who need it least.

    Furthermore, think about what would make one of those students stay home. They are obviously not the type to skip
    for fun. It would be a fever or a stomach bug. So the one decision the award really changes is whether a sick person
    comes to school, and it changes it the wrong way. If she gives her flu to three classmates, the school has gained
    one day of attendance and lost about ten. The nurse sends home a letter every winter begging us not to do this, and
    then in June we clap for it.

    You may feel that dependable students deserve some recognition, and I agree. My suggestion is to recognize anyone
    who has no unexcused absences for a month, and then start everybody fresh. A person who had a terrible October would
    still have something to try for in November, and being ill would not count against anyone.

    Thank you for your time. Sincerely, Dana Whitlock
  - >-
    Ask whether luck or hard work matters more and you will get two confident answers, each from someone with evidence.
    I want to suggest that the answer depends on who is being compared with whom.

    Within a single classroom, effort looks decisive. The students have the same teacher, the same books and roughly the
    same neighborhood, so the ones who study generally pull ahead. But notice why effort stands out: most of the luck
    has been made equal before the comparison starts. Set any of those students beside an equally diligent child born
    where there is no school, and studying explains almost none of the difference between their lives. Because we mostly
    compare ourselves with people nearby, our largest pieces of luck are exactly the ones we never see.

    Something similar happens at the very top of any field. Among the finalists for a great prize, everybody has worked
    about as hard as a person can, since the lazy were eliminated long ago. What remains to separate them is a head cold
    or a judge's taste. The winner will say that she worked for it, and she will be telling the truth. Her error comes
    only if she concludes that the others did not.

    It might be objected that this is a dangerous thing to believe, because people who believe in luck stop trying. Yet
    a farmer knows perfectly well that rain matters more than anything he does, and he still plants. Rain on an empty
    field produces mud. A cause does not need to be the biggest one to deserve our attention; it only needs to be the
    one we can move.

    On the whole, then, I think luck matters more. I should think about work when planning my own week, and remember
    luck when I am tempted to explain someone else's life.
  - >-
    Everybody has run into a rule that seems to have no point. Should you follow it anyway? I think you usually should,
    but you should also be a pest about it.

    My first reason is that a rule that is working looks exactly like a rule that is useless. If nobody is allowed to
    prop a certain door open, and nothing bad ever happens with that door, it seems like a fuss over nothing. But maybe
    nothing happens because nobody props it. The people who saw the original problem are gone, and we only see the
    annoying part. So "I can't see the reason" is weaker proof than it feels like.

    My second reason is that we are bad judges of this. I have noticed that the rules I find pointless are always the
    ones in my way, and I find them most pointless when I am late. If everyone got to skip a rule whenever it seemed
    silly to them, it would be skipped by all the people in a hurry, who are probably who it was made for.

    Of course, some rules really are leftovers. But sneaking around them does not get rid of them. It actually helps
    them last, because the people who are bothered have found their own way out and stop complaining. Then the rule
    stays on the books and lands on some new person who didn't know the trick. Someone who obeys it and keeps asking
    what it is for does more good, since the people in charge have to either come up with an answer or admit there isn't
    one.

    To sum up, a rule that makes you hurt someone should be refused, but one that only wastes your time can be followed
    while you find out why it is there.
  - >-
    To the Editor:

    Last week a reader wrote that if the town library drops its late fines, nobody will bring anything back. I am in
    tenth grade and shelve books there on Saturdays, and I think he has the effect of fines backwards.

    Consider when the fine is collected. Nobody comes to your house for it. You pay when you walk in and return the
    book. So for a person with a very late book and no spare money, the painful thing is returning it, while keeping it
    under the bed costs nothing today. Every week that he waits, the visit gets more embarrassing. Eventually the
    library has lost both the book and the reader.

    Meanwhile, people with plenty of money are not scared of twenty cents a day. I have heard them say cheerfully at the
    desk that they kept a novel through their vacation and consider the fine a donation. The same charge is too small to
    hurry one family and big enough to drive off another, and the second family is the one that cannot go to the
    bookstore instead.

    The writer is correct that there has to be some consequence, because other people are waiting for those books. But
    the new plan has one. If you are two weeks overdue, your card is frozen, and the minute you bring the item back it
    works again. That is equally annoying for rich and poor, and it makes returning the book the end of your trouble. If
    you lose the book, you still have to replace it.

    What the library wants is its books on the shelf. I hope the board will vote for the plan that makes people glad to
    bring them in.
  - >-
    People who say nothing is original usually prove it by taking something apart. This song uses old chords, that movie
    is just a fairy tale in space. They are right about the parts, but I don't think it proves what they want it to.

    By that test, no sentence could ever be new, because all its words are in the dictionary. Yet people say sentences
    every day that have never been said. And if somebody did make up all his own words, we would not call him a genius,
    we would just not know what he was talking about. A work needs familiar parts in order to be understood at all. Even
    a surprise ending only works because the audience has met the usual ending and is expecting it.

    On the other hand, being new can't be enough. If I bang on a piano with my elbows, that exact noise has probably
    never been heard before, and nobody will thank me. What we mean by original is an arrangement that no one had
    thought of and that turns out to work. The first half is easy and the second half is easy, if you copy. Getting both
    at once is rare.

    This is why I think beginners should stop feeling guilty about imitating. You cannot know what hasn't been tried
    until you know what has. A person who avoids other people's songs to keep himself pure will most likely come up with
    the most obvious tune there is and believe he discovered it. Someone who has learned a hundred songs starts to
    notice what none of them do.

    So yes, originality exists. Finding out where an artist got her materials still leaves the question of why everybody
    else, who had the same materials, did not make what she made.
  - >-
    "Attitude is everything." This quotation hangs in about half the classrooms I have been in. I would agree with it if
    it said "something," although I see that this would make a worse poster.

    Attitude does matter in cases where what you expect changes what you do. If you walk into a party sure that no one
    will like you, you stand by the wall looking unfriendly, and no one talks to you. Your belief made itself true. The
    same goes for a hard problem that you drop after a minute because you assume you can't do it. In these situations a
    more hopeful person really does get a different result.

    However, a lot of things are not listening to what we expect. A broken leg, a rent increase and a thunderstorm go on
    the same whether you smile or not. Here the quotation turns mean without intending to. If attitude is everything,
    then anyone who stays sick or poor must have had the wrong one. Now they have their original trouble, plus the blame
    for it, plus the job of acting cheerful.

    In addition, a so-called bad attitude is sometimes information. When a worker keeps grumbling that the ladder is
    wobbly, it is possible that he is a negative person. It is also possible that the ladder is wobbly. Telling him to
    be positive is cheaper than buying a new one, which may be why this saying is so popular with people in charge.

    Overall, I think the useful skill is sorting out which kind of trouble you are in. If it would shrink when you
    approached it differently, work on your attitude. If it would be just as bad for the happiest person you know, work
    on the ladder.
  - >-
    The voting age should be lowered to sixteen, at least for local elections. My main reason is not that teenagers are
    wonderful. It is that eighteen is a badly chosen time to start.

    At eighteen, many people have just moved. They are registered at an address where they no longer sleep, in a town
    whose candidates they have stopped hearing about, and they are busy learning to do laundry. It is easy to miss that
    first election, and a person who misses one or two begins to think of voting as something other people do. At
    sixteen, we live in a place we have known for years, and most of us sit in a government class where somebody could
    show us the form.

    Opponents say that sixteen-year-olds are impulsive. We can be, especially in a car with friends watching. But voting
    is nearly the opposite of that situation. You get months of warning, you do it alone, and no one can be impressed
    because no one sees. If there is any decision where a teenager's judgment is at its best, it is a slow and private
    one.

    Another objection is that we would just copy our parents. Many of us would. So do many forty-year-olds, and nobody
    suggests taking their ballots away. Also, the same people often warn that we would vote for wild ideas our parents
    hate, and it is hard to see how both dangers could be very large.

    Finally, a school board currently answers to everybody in town except the people who attend school. When it must
    choose between annoying voters and annoying students, it has an easy choice. Letting the two oldest grades vote
    would not put us in control, since we would be far outnumbered, but it would make us worth asking.
  - >-
    There is always one person in class who says that nobody is really kind, because helping people makes you feel good,
    so you are only doing it for yourself. For a while I couldn't answer this and it bugged me. Now I think it's a
    trick.

    Here's the thing. Why does helping feel good? If I didn't care about my friend, then cheering her up would do
    nothing for me, the same way I feel nothing when a team I don't follow wins a game. I only get the good feeling
    because I already wanted her to be okay. So the feeling can't be proof that I don't care. It's pretty much proof
    that I do.

    Also, try to picture the person who would pass this test. He would have to help you while getting no pleasure from
    it at all. He visits you in the hospital, and your getting better leaves him totally cold. Is that supposed to be
    the nice one? If your definition of kindness picks him over your grandma, something is wrong with your definition.

    I'll admit there is such a thing as fake kindness. Some people help so they can be seen helping. But you can tell
    the difference, because sooner or later what looks good and what is useful split apart. The person needs you to keep
    it quiet, or needs something boring, or gets the help from someone else. A kind person is just happy the problem got
    solved. A show-off is a little annoyed that somebody beat him to it.

    So no, getting something out of it doesn't cancel a kind act. Everybody is made happy by something. If what makes
    you happy is other people doing well, I don't know what else we were saving the word for.
  - >-
    We seem unable to decide whether ambition is a compliment. It appears in letters of recommendation, and it also
    appears in tragedies, shortly before the murders. The confusion arises, I believe, because one word covers two
    desires: the wish to do something well and the wish to be placed above others.

    From the outside these look alike, since both get up early. The difference shows when a talented rival appears. To
    someone who wants to cure a disease, a brilliant colleague is good news, for the cure has come closer. To someone
    who wants to be the most famous doctor, the same colleague is a disaster. The second person now has two routes to
    his goal, improving himself or hindering her, and the latter is often quicker. He may be too decent to take it, but
    his ambition is no longer on the same side as his decency.

    Moreover, only the first desire can be satisfied widely. Every builder in a city could build a sound house, while
    only one can be the leading builder. A school or company that teaches everyone to crave first place has arranged in
    advance for nearly all of its members to be disappointed, however good their work becomes.

    Admittedly, the motives are rarely found pure, and vanity has dragged many people through dull years of training
    that love of the subject would not have survived. We have all benefited from things made by show-offs. But this
    works only so long as applause goes to real achievement. Wherever it can be had more cheaply, by exaggerating a
    result or claiming an assistant's idea, vanity will take the discount, whereas the person who wanted the cure has no
    use for a fake one.

    Ambition, then, is a virtue only conditionally. To be told that someone wants a thing very badly is to know his
    speed, and I would still ask for his direction.
  - >-
    Should everyone in a group project get the same grade? Teachers who say yes want us to learn teamwork. I believe one
    shared grade actually teaches us to avoid it.

    The first problem is that people in a group don't want the same grade. Say one person needs an A and another is fine
    with a C. Once the project is good enough for a C, the second person is finished. He doesn't have to be mean about
    it, he only has to wait. The one who cares the most will always crack first and do the rest, and everybody knows
    this by sixth grade.

    The second problem gets talked about less. The strong student often doesn't want help. If her grade depends on every
    slide, it is risky to let a weak writer do any writing, so she gives him the job of picking the font. The person who
    most needed the practice gets the least. That is a smart way to get a good poster, but the school doesn't need
    posters.

    Teachers often reply that in the real world, teams succeed or fail together. That is partly true. But in the real
    world there is a boss who notices who shows up, and a person who does nothing can be fired. We get the shared result
    without any of the things that make it work for adults.

    For these reasons, I would make half the grade for the project and half for a few questions that each member answers
    alone, about any part of it. Then the slacker would have to know the material, and the bossy one would have less to
    lose by letting him try. They might even explain things to each other.
  - >-
    "I didn't mean to" is one of the first defenses that children learn. It is a good defense, but I think it covers
    less than people want it to. We can be responsible for things we never intended.

    For one thing, not meaning to is different from trying not to. A driver who looks at his phone does not mean to hit
    anyone. But he knew that people cross streets, and he chose to look down anyway. He didn't pick the crash, but he
    did pick the risk, and he picked it for somebody else. In a case like this, "I wasn't thinking about you" is exactly
    what the victim is complaining about.

    The harder case is a pure accident. Suppose I am walking carefully, I trip, and I break your glasses. I have done
    nothing wrong and it would be unfair to call me a bad person. Still, the glasses are broken, and somebody is going
    to be stuck with that. If I say it shouldn't be me because I am innocent, you can answer that you are innocent too,
    and you weren't even moving. My good intentions don't make the cost disappear. They only slide it over to you.

    This shows that responsibility has two meanings, which are deserving blame and having the job of fixing things. I
    think a lot of fights happen because we mix them up. One person refuses to say sorry because he thinks it means
    confessing he was bad, and the other gets angrier because she just wanted him to care about the damage.

    In conclusion, what you intended should decide whether you are punished. It should not decide whether you help pick
    up the pieces.
  - >-
    Is boredom good for you? Adults keep saying it is, and that kids today need more of it. I think they are half right,
    because boredom is useful in the same way hunger is.

    Hunger is not good in itself. It is a bad feeling that makes you go find food. In the same way, boredom is a bad
    feeling that makes you go find something worth doing. Most good things to do have a slow start, like getting out the
    paints or reading the first chapter or calling somebody. You need a push to get over that part, and being sick of
    staring at the ceiling is the push.

    This is why phones are a problem. They are like having a bag of chips in your pocket all day. Scrolling is just
    interesting enough to make the feeling go away, so it never builds up to the point where you would get off the
    couch. At the end of the afternoon you were never exactly bored, but you never did anything you liked very much
    either.

    However, it doesn't follow that all boredom is healthy. The push only helps if you are allowed to move. Being bored
    on a free Saturday can turn into a tree fort. Being bored in a class where you finished early and have to sit
    silently can't turn into anything, except maybe getting in trouble. That is like being hungry with the kitchen
    locked. Adults who say a dull lesson builds imagination are using the good kind to excuse the bad kind.

    All in all, I think we should let ourselves get bored more often, but only in places where we can do something about
    it.
  - >-
    Since every phone has a calculator, some people think students should no longer have to learn mental arithmetic. I
    use a calculator daily and would hate to lose it. Nevertheless, I think we still need to be able to work without
    one.

    First, a calculator answers the question you typed, which is not always the question you meant. If you miss a
    decimal point, it will tell you very calmly that a sandwich costs seven hundred dollars. With sandwiches anyone
    would notice. With a dose of medicine or the interest on a loan, you will notice only if you had a rough answer in
    your head already. The machine can't supply that, because the rough answer is what you are using to check the
    machine.

    Second, later math is built out of noticing. To factor an expression, you have to look at 56 and 15 and have 7 and 8
    jump out at you. There is no obvious button for that. You could try pairs one at a time, but by the time you found
    the right one, the teacher would be three steps ahead and you would have forgotten what you wanted it for. Many
    people who think they are bad at algebra may really just be slow at times tables.

    I do accept that this argument only goes so far. It gives a reason for knowing small facts by heart and for
    estimating. It does not give a reason for doing pages of long division with five-digit numbers, which no one uses
    for checking or noticing anything. Once we understand how that works, we could hand it over.

    Therefore, schools should keep mental arithmetic but aim it differently. We should spend less time being slow, exact
    calculators and more time getting close quickly.
  - >-
    Should you forgive a person who isn't sorry? The usual advice is yes, for your own sake, since staying angry only
    hurts you. I agree with part of this, but I think it gives the name of forgiveness to something else.

    It is true that going over an injury every night is miserable, and that the other person does not feel a thing while
    you do it. If you can stop, you should. It would be especially unfair if you were not allowed to feel better until
    he apologized, because that would put the one who hurt you in charge of your recovery. But you could get the same
    relief by taking up a hobby or by forgetting that he exists. Something that can be done by forgetting a person is
    not really something you have given him.

    Forgiving goes further. It says that I will no longer treat you as the person who did that. An apology is what makes
    this reasonable. When someone is really sorry, he has come over to my side and is looking at what he did the way I
    do, so I can be against the act without being against him. When he is not sorry, he is telling me that he still
    stands by it. If I wipe the slate clean then, I am ignoring a fairly clear warning about what he will do next.

    Some would reply that forgiving first can melt a person and bring the apology afterward. Sometimes it does, and I
    admire those who take the chance. But it is a gift, and bystanders have no business demanding it. Too often they
    push the injured person to forgive simply because she is easier to push than the one who did it.

    My answer, then, is to let go of the anger when you can, and keep the forgiveness ready in case he ever comes for
    it.
  - >-
    According to a well-known saying, "Comparison is the thief of joy." Anyone who has been pleased with a grade until
    seeing the next desk knows what this means. The grade did not change, and yet something was taken. Even so, I don't
    think the answer is to stop comparing.

    For a start, we can't. Words like fast, fair and good have no meaning without something to measure against. A worker
    who never compared would never find out that she is paid less than the man beside her for the same job. Learning
    that would certainly steal her joy, but the joy was based on not knowing, and the real thief is her employer.
    Comparing is also how we find out what is possible. You may not realize that your own playing is stiff until you
    hear somebody whose playing isn't.

    The real damage comes from comparing crookedly. We hold our looks up against the best-looking person we know, our
    marks against the smartest, and our weekends against the most popular. These are three different people. We have
    glued their best parts into one imaginary rival, and naturally we lose to him. So would all three of them. We also
    leave out the price, envying the swimmer's medal but not her alarm clock.

    A fairer method is to ask whether I would trade for the whole of someone's life, including the family, the worries
    and the way they spend their evenings. Usually I would not, and the envy fades. Once in a while I would, and then I
    have learned something about what I want and can start on it.

    Thus I would say the quotation has arrested the wrong suspect. Careless comparison makes us unhappy for nothing, but
    the careful kind generally leaves something useful behind.
  - >-
    Dear Mr. Halloran,

    You announced that any student can get extra help after school, and that you are disappointed so few of us come. I
    would like to explain why I don't, and to ask for a late bus.

    Help sessions start at 3:10 and the buses leave at 3:05. I live seven miles out, on a road with no sidewalk, and my
    mom works until six. If I miss the bus I have no way home. So the help is really open to students who live close,
    own a car, or have a parent free in the afternoon. The same goes for every club and team. From the office it
    probably looks like the kids from out in the county aren't interested in anything.

    I was told that a late bus isn't needed because almost everyone who stays after school already has a ride. With
    respect, of course they do. The people without rides went home at 3:05. If you want to know how many would use it,
    you would have to ask on the regular buses. I asked on mine, and eleven people said they would.

    I understand that drivers cost money and we can't run every route twice. But one bus could go on Tuesdays and
    Thursdays and stop at a few main places, like the fire station and the feed store, where a neighbor could get us in
    five minutes. Also, the school is already paying teachers to sit in those rooms, and it pays again when we fail and
    take summer school.

    Please try it for one full semester, since nobody will join a club if the bus might vanish in two weeks.
    Respectfully, Travis Boone
  - >-
    When I was little I thought brave meant not scared. Now I think a person who isn't scared can't be brave at all, at
    least not right then.

    Imagine two people jumping off the high diving board. One loves heights and the other has been sick about it all
    morning. They do the exact same jump, but only one of them had to beat anything to do it. Or imagine someone who
    strolls across thin ice because he doesn't know it is thin. We wouldn't give him a medal, we would yell at him. So
    courage can't just be doing something dangerous. You have to feel the reason not to and go ahead.

    One problem with my view is people like firefighters. After many years they may feel pretty calm going into a fire,
    and it seems wrong to say they have become less brave than the shaky beginner. I had to think about this. My answer
    is that their calm was not free. They got it by going in scared over and over, so when we call them brave we are
    giving credit for all those earlier times. That is different from the man on the ice, who never paid anything.

    If I am right, then courage is very hard to see from the outside. The loud kid who will do any dare might be using
    none. He might even be doing the dare because he is afraid to say no. Meanwhile a shy person ordering her own food
    could be using all she has, and nobody in the restaurant would know.

    To conclude, fear is needed for courage, and that is kind of good news. People often feel their stomach drop and
    decide they must not be the brave type, when they have only gotten to the part where it starts.
  - >-
    The debate over whether zoos should exist is usually conducted as though there were one creature called the animal.
    But a zoo holds both snails and elephants, and I doubt the same verdict fits both.

    What captivity takes away depends on what the animal would otherwise be doing. A frog that would spend its life
    beside one puddle loses very little in a good tank, and it is spared being eaten. A polar bear is built to travel
    enormous distances, and no city can afford an enclosure that comes close. When it paces the same few steps for
    hours, we hardly need to guess whether something is missing.

    Defenders of zoos answer that they save species from extinction. Sometimes they do, but this argument also favors
    the small. Frogs and snails can be bred by the hundreds in a spare room, and they need no lessons before being
    released. An elephant breeds slowly, learns how to live from its herd, and if born in a zoo will almost certainly
    die in one. The animals that suffer the most from being kept are often the ones whose keeping does the least for the
    wild.

    The strongest reply is financial: people buy tickets for the elephant, and the elephant pays for the frogs. I take
    this seriously, but elephants are also extremely expensive to house, so they eat a good share of what they earn. And
    anyone who has watched children at a zoo knows that they stay longest wherever something is happening. A tank of
    busy otters holds a crowd better than a large, depressed animal standing far away.

    Consequently, I would keep zoos but change their residents. They should stop breeding the great roamers, care well
    for those they have, and give the space to species that can thrive in it.
  - >-
    Does being loyal mean taking your friend's side even when your friend is wrong? It is tempting to say no right away,
    but there is a catch. If I only stand by you when you are right, I am giving you nothing I would not give a
    stranger. Loyalty has to mean something in the cases where you have messed up, or it means nothing.

    I think the solution is that standing by a person and standing by their story are separate things. If my friend has
    spread a nasty rumor, I can sit with her at lunch when no one else will. I can remind people that this is not all
    there is to her. I can walk with her to go apologize. None of that requires me to say she didn't do it.

    The difference is in who pays. When I sit with her, I am risking my own popularity, and that is mine to spend. When
    I lie for her, the cost falls on the girl she hurt, who now gets called a liar on top of everything. I can't prove
    how generous I am by giving away something that belongs to someone else.

    Besides, automatic support is not even good for the friend. People ignore criticism from their enemies, since
    enemies would say that anyway. A friend is about the only one who can say "you were wrong" and be believed. If I
    refuse to, she has lost the one warning she might have listened to, and she will probably do it again.

    In short, loyalty means that I don't leave when you are wrong. You may have to put up with hearing about it while I
    stay.
  - >-
    "Winners never quit, and quitters never win." It has a nice ring, but as a statement of fact it is plainly false.
    Nearly every champion has quit a number of things, such as the piano or two other sports, and that is where the time
    to become a champion came from.

    The saying survives because of whom we interview. We ask the person who finally made it, and she says that she never
    gave up. We do not interview the hundreds who also never gave up and are still waiting. Sticking with it may be
    necessary for success, but hearing only from winners makes it sound like a guarantee.

    The saying also makes it seem as if continuing costs nothing. In reality, every year given to one goal is taken from
    all the others. People often stay because they have "already put in so much," but those years are gone whether they
    stay or leave. The only thing left to decide is where the next year goes.

    To be fair, there is a reason coaches repeat it. Almost everything worth learning has a miserable stretch in the
    middle, and during that stretch, a thing that is merely hard feels the same as a thing that is hopeless. Someone who
    leaves whenever he feels like it will be a beginner at everything. But the cure for this is to choose carefully when
    you decide. Do not decide on the night of a bad loss. Pick a date beforehand, such as the end of the season, and
    then ask whether you are improving and whether you still want the prize. If you want to leave even after a good day,
    that tells you something.

    Winners do quit, then. They just try not to let their worst afternoon make the decision.
  - >-
    Dear Dr. Reyes,

    Since the sinks were damaged last month, every student bathroom except the pair by the office has been locked. I am
    as disgusted by the vandalism as you are, but I am asking you to unlock them.

    First, the numbers don't work. We have five minutes between classes, and it takes two just to get to the office from
    the science wing. With the whole school in one line, the only way to go is to ask during class. Teachers are now
    complaining that we are out of the room more than ever. Some of my friends have stopped drinking water during the
    day, which can't be what you wanted.

    Second, I know the idea is that we will pressure whoever did it to confess. But most of us have no clue who it was,
    so we have nobody to pressure. And a person who rips a sink off the wall is not someone who feels bad about causing
    inconvenience. He wanted to make a big effect, and now nine hundred people are rearranging their day because of him.
    As for the few who do know something, the locks have made them angrier at the office than at him.

    Finally, there is no way for this to end. If nothing is broken while the doors are locked, that won't show it is
    safe to open them, because of course nothing gets broken in a locked room.

    I suggest opening them all and having the hall monitors look inside once each period. Then any damage could be
    narrowed to one hour and checked against the hall passes. That would give the guilty person something to worry
    about, and the rest of us could wash our hands. Yours truly, Imani Clarke
  - >-
    Can money buy happiness? I think that money is very good at getting rid of unhappiness and only so-so at anything
    after that.

    To start with, the people who say money doesn't matter usually have some. If you don't, a toothache goes on for
    months and a noise in the car keeps you up at night. Families fight about things they would never fight about if the
    bills were paid. Money fixes these problems, and it really fixes them. It would be insulting to tell someone in that
    situation to enjoy the sunset.

    But there are only so many of those problems. Once your tooth is fixed, you can't get it twice as fixed. After that,
    extra money goes to nicer versions of things you already have, and the trouble with nicer things is that you get
    used to them. A new phone is exciting for about two weeks and then it is just your phone. You never get used to a
    toothache that way. That is why the first bit of money does so much more than the last bit.

    Also, some things stop being what they are if you pay for them. You can pay a person to hang around and laugh at
    your jokes, but what you wanted was someone who would do it for free. You can buy a trophy but not the feeling of
    having won. Money can give you time off to make friends or practice, but people often do the reverse and give up
    that time to get more money.

    In conclusion, money buys a lot of happiness for someone who is short of it and a little for someone who isn't. The
    mistake is to remember how well it worked at first and expect it to keep working like that.
  - >-
    It seems almost a matter of logic that more choice must be better. If you dislike the new options you can ignore
    them, and you are left where you began. I believe this argument fails, because options cannot be ignored for free.

    In the first place, to know that an option is worth ignoring, you have to examine it. Picking among three films
    takes a minute; picking among three thousand can take the evening in which you meant to watch one. The film you end
    up with may be slightly better, but you will watch it aware of all those you turned down, and if it is dull you will
    have only yourself to blame.

    In the second place, a new option changes the meaning of the old ones. When it was impossible to answer messages at
    midnight, not answering meant nothing. Now that it is possible, not answering is a decision, and people may take
    offense at it. The same thing happens when a teacher offers an optional extra assignment and everyone else does it.
    You are technically free to carry on as before, but "as before" is precisely the choice that has been removed.

    None of this is a case for having no choice. A person with one possible employer must accept whatever treatment he
    gets, and a second employer transforms his life even if he never switches. People also differ, and the item that is
    clutter on the menu to me may be the only thing someone with an allergy can eat. But these benefits come from
    options that differ in a way somebody needs. The fortieth nearly identical toothpaste rescues no one.

    We should therefore want enough choice to escape a bad situation and to suit real differences among people. Beyond
    that point, we are mostly being handed more sorting to do.
  - >-
    My cousin says taking Spanish is a waste now that phones can translate. He has a point, and I'm not going to pretend
    the apps are bad. For reading a menu or finding the train, the phone beats my three years of class. If that's all
    languages were for, schools could drop them.

    But think about who is willing to talk to you through a phone. A hotel clerk will, because it's his job. Five people
    joking around a dinner table won't, or they will for ten minutes to be polite. Even a tiny delay means you laugh
    after everybody else has stopped. The app works best when there's a piece of information to get across, and most of
    the talk that turns people into friends has hardly any information in it.

    Another thing is that the effort is part of the message. When someone struggles along in your language, you know
    they spent years on it and are willing to sound like a toddler in front of you. That's why people light up even when
    the grammar is terrible. Making translation effortless can't replace this, since the effortlessness is what's
    missing.

    Plus, you can't check a translation you can't read. Spanish has a friendly "you" and a respectful "you," and English
    doesn't, so the app has to guess. If it guesses wrong with somebody's grandfather, you'll be standing there smiling
    with no idea. You wouldn't even know there had been something to guess.

    So I think schools should keep teaching languages, but my cousin wins on one thing. We should quit spending whole
    units on booking a hotel room. The phone has that covered. Use the time for actual fast, messy conversation, which
    is the part we'll still have to do ourselves.
  - >-
    Many people are proud of being able to size someone up in a minute. They say their first impressions are almost
    never wrong. I believe first impressions should not be trusted very far, and that there is a reason they seem more
    accurate than they are.

    Firstly, a first meeting is an unusual moment. People are nervous, or they are trying extra hard. What you are
    really measuring is how good they are at meeting strangers. That is a real skill, but it has little to do with
    whether they will keep a secret or pay you back. In fact, a person who cheats people needs new friends all the time,
    so he gets more practice at first meetings than anybody.

    Secondly, we hardly ever find out when we were wrong. If I decide that someone is stuck-up, I avoid her, so she
    never has a chance to show me anything else. I may also be a bit cold, and then she is cold back, and I think, "I
    knew it." The only mistakes I discover are about people I liked at first or was forced to sit next to. With a
    scoring system like that, anybody would have a great record.

    There is one exception. If a stranger makes you feel unsafe, you should leave without waiting for proof. This is not
    because the feeling is always right. It is because leaving for no reason costs very little and staying could cost a
    lot. With a new classmate it is the other way around, since another conversation costs five minutes and a wrong
    judgment could lose you a friend.

    To sum up, we can't help forming first impressions, but we can treat them as guesses. When it is safe, we should
    give people a second meeting.
  - >-
    The proverb says that actions speak louder than words, and the reason is not hard to find. Words are cheap. A person
    who cares about you and a person who doesn't can both say "I'm here for you" with the same amount of breath. Only
    the one who cares will give up a Saturday to prove it. So when what someone says and what he does disagree, I
    believe what he does.

    However, louder is not the same as clearer. Suppose a friend stops coming over. That action is certainly loud, but
    what is it saying? She could be angry, or sad, or embarrassed about something, or needed at home. I could study her
    behavior for a month and get it wrong, when one sentence from her would settle it. Actions are good at showing that
    a feeling is real and bad at showing which feeling it is.

    This is why I am not impressed by people who use the proverb as an excuse never to say anything. A father who shouts
    at his son and then quietly fixes his bike may think he has apologized. But the son cannot tell whether the bike
    means "I was wrong" or "let's pretend that didn't happen." The father probably chose the bike for that very reason.
    It was easier than the sentence.

    That example reveals something else, which is that words are not always the cheap option. Admitting a fault, saying
    "I love you" first, or speaking up in a hostile room can cost more than any amount of work. And we believe those
    words, for the same reason we normally believe actions.

    Therefore I agree with the proverb most of the time, but I think the rule underneath it is better. Trust whichever
    one was harder for the person to fake.
  - >-
    To the Editor:

    The city council is deciding whether to spend its extra transit money on making the buses free. I ride the bus to
    school and to my job, so you might expect me to be cheering. I would rather keep paying and have it come more often.

    My route runs once an hour. If my shift starts at four, I can arrive at 3:10 or 4:10. If the bus is early and I miss
    it, I lose an hour's pay, which is about eight times the fare. Ask the people at my stop what is wrong with the bus
    and you will hear about waiting long before you hear about price. A free bus that isn't there is no more use than a
    dollar-fifty bus that isn't there.

    Supporters say free rides will get people out of their cars. But driving already costs far more than the bus does.
    Drivers are people who have shown that they will pay a lot extra to leave when they want, so making the cheap option
    a little cheaper is unlikely to tempt them. A bus every fifteen minutes might, because then you can stop planning
    your life around a timetable.

    It is true that some residents cannot spare even the fare, and they should ride free. The city could mail a pass to
    every household that already gets food assistance, with no new forms. That would cost much less than giving up the
    fares of everyone else, and leave most of the money for drivers.

    One last point: when the next tight budget comes, a system with no fare income will have little to do except cut
    trips. Then we will have a bus that is free every two hours. Please buy us more buses instead.
  - >-
    "That's not fair, she got more!" Every little kid starts out thinking that fair means the same. I think that is the
    right place to start, but it is not the whole story.

    Sometimes the same treatment is obviously silly. A doctor who gave every patient the same pill would not be fair, he
    would be a bad doctor. A teacher who lets a student with poor eyesight sit in front is not playing favorites. The
    point of the seats is for everyone to see the board, and it takes different seats to do that.

    But this does not mean we should make up for every difference. If a slow runner got a head start in the final, that
    would wreck the race, because speed is the thing a race is supposed to find out. So how do we tell which differences
    to make up for? I think you have to ask what the activity is for. Reading the questions aloud to someone who
    struggles with reading is fair on a math test. The very same help would be unfair on a reading test.

    There is still a danger. Once exceptions are allowed, they tend to go to whoever complains best, or whose parents
    do. Treating everyone the same is clumsy, but at least anybody can check it. For that reason I think the person
    giving different treatment should have to say what the reason is, and give the same deal to everyone who has that
    reason, including the quiet ones who never asked.

    In conclusion, fairness does not always mean that people get the same thing. It means that the same reasons count
    for everybody. So the little kid deserves an answer, and if there is no good one, she should get half.
  - >-
    A leader who changes her mind is called weak, and one who never does is called stubborn. Since both insults are
    always available, we need some better way of deciding when a reversal deserves respect.

    It is worth noticing, first, what perfect consistency would imply. A person in charge learns things daily that she
    could not have known when she was only asking for the job. If none of it ever alters her opinion, either she guessed
    everything correctly in advance or she is not listening. The second is a good deal more likely. And when we punish
    every reversal, we do not get leaders who make fewer mistakes. We get leaders who continue their mistakes so as not
    to be caught having made them.

    Nevertheless, the demand for consistency is not foolish. Other people build on a leader's word. If a captain
    announces a new strategy every week, the players soon learn not to bother practicing any of them, and then even a
    good strategy will fail. A private person may switch opinions whenever the other side looks slightly better; a
    leader should switch only when it is enough better to pay for all the plans she is upsetting.

    How, then, can we distinguish learning from drifting? I would ask her to name what changed. Someone who has been
    persuaded can say what she used to think, what she found out, and why it matters. Someone who has merely been
    pressured cannot give the true reason, and so tends to claim that this was her position all along. That denial is
    the real mark of weakness.

    A leader should be willing to change her mind, therefore, provided she does it seldom enough to be relied on and
    openly enough to be checked.
  - >-
    Should kids be paid for doing chores? As a kid, I would like to say yes. But after thinking it over I believe
    regular chores should not be paid.

    One reason is that if something is a job, you can turn it down. If my parents offer a dollar for doing the dishes,
    they are saying that I can have a dollar or I can have a free evening. The week after my birthday, when I am rich, I
    will pick the free evening. Then they will make me do the dishes anyway, which shows it was never really a job.
    Paying also makes you start asking "how much?" about things you used to just do, like carrying in groceries.

    Another reason is that I ate off those dishes. Paying me makes it seem like the mess belongs to my parents and I am
    a nice outsider helping them with it. But nobody pays them to cook, and when I have my own apartment nobody will pay
    me to take out the trash. I might as well get used to it.

    On the other side, people say kids need to learn that money comes from work. That is a good point, and you can't
    learn to save if you never have anything. But there is a way to do both. Parents can pay for the big extra jobs they
    might have hired someone for, like painting the fence. Those really are optional, so you can say no, or bargain, or
    not get paid if you do it badly. That is much more like real work than getting a quarter for making your own bed.

    So in my opinion, you should clean up your share for free, and get paid when you do more than your share.
  - >-
    Patience is supposed to be a virtue, but a patient person and a person who is wasting his life can look just alike.
    They are both sitting there. To know which is which, I think you have to ask whether anything is happening while
    they wait.

    Some things are done by time. A cut heals, a seed sprouts, an angry friend cools down. In these cases, trying to
    hurry does actual harm. If you pick at the scab or send six more messages, you put yourself back at the beginning.
    Here patience is really a kind of knowledge. You understand that the work is going on without you, and you manage to
    keep your hands off.

    Other things are not done by time at all. A leak does not get tired of leaking. A person who owes you money and has
    never been reminded is not slowly getting closer to paying. If you wait in these cases, tomorrow will be the same as
    today or a little worse. People who do this often call themselves patient when the truth is that they dread an
    awkward conversation, and the nicer word lets them feel good about putting it off.

    We should be extra careful when somebody else tells us to be patient, especially if he is the reason we are waiting.
    Delay is comfortable for him, and "not yet" causes much less trouble than "no." It is reasonable to ask what will be
    different later, and about when. A doctor can answer that about a broken arm. Someone who is just hoping you will go
    away can't.

    For these reasons, I would call patience a virtue only about half the time. If you can say what you are waiting for
    and how it is getting nearer, keep waiting. Otherwise it is probably your move.
  - >-
    Is "we have always done it this way" a good reason to keep doing something? In science class it would be a terrible
    one. Still, I think that for certain traditions it is almost the only reason needed.

    The key is that some customs are methods and others are meeting places. A method is a way of getting a result, like
    a way of storing food or treating a burn. If a better way comes along, we should switch, and the age of the old one
    is no defense. But a holiday meal is not a method of getting fed. Its job is to bring people to the same table
    without anyone having to organize it from scratch. Any date and any dish would have done, but only one is the date
    and dish everybody already expects. Pointing out that it is arbitrary misses the point. So is the side of the road
    we drive on.

    In addition, repeating something gives you a feeling that no improvement can. When you sing the song your
    grandmother sang at your age, you are connected to her because it is the same song. A better song would be worse at
    this.

    However, a tradition can last for a bad reason too. Sometimes it continues because the people who enjoy it are not
    the ones who pay for it. The same relatives cook for two days while the others watch television, or the older team
    members humiliate the new ones because it was once done to them. In these cases "nobody ever complained" may just
    mean that complaining was not allowed.

    So I would keep a tradition without asking it to be efficient or even sensible. I would only ask whether the people
    who get the worst part in it still want it to go on.
  - >-
    Dear Mrs. Lindqvist,

    I am an eighth grader and I am writing about the rule that we have to take a piece of fruit with every school lunch.
    I help empty the bins for Green Team, and I see where the fruit goes. Most days there are dozens of apples in there
    without one bite missing.

    You might think this means kids hate apples, but I don't think so. On the days when they are sliced, we find hardly
    any. It is the same fruit, so the problem has to be something else. I believe it is time and teeth. After standing
    in line we get about twelve minutes, and a whole apple is the slowest thing on the tray, so it gets left for last.
    Also, a lot of us have braces and were told not to bite into them.

    I know the kitchen does not have enough people to cut apples every day, and I know the fruit rule comes from the
    government and you can't change it. But there is one rule that is ours, which is that no food can leave the
    cafeteria. This means that when the bell rings, the only thing we are allowed to do with an apple is throw it out.
    Then two hours later the same kids are starving at practice and buying chips.

    Could we be allowed to take whole fruit with us to eat after school, or leave it in a basket by the door for someone
    else? I understand the rule is there because of crumbs and mice, but an uncut apple in a backpack doesn't make
    crumbs. If cores start showing up in the halls, you could cancel it and I would not argue.

    The school has already paid for the apples, so this would be free. Sincerely, Owen Park
  - >-
    Competition is often said to bring out the best in people. What it actually brings out is whatever wins, and whether
    that is our best depends on how the contest is set up.

    When the only way to win is to be good, it works beautifully. Alone, I have no way of knowing whether I am at my
    limit or only tired, and I generally give myself the benefit of the doubt. A runner half a step ahead settles the
    matter. She shows me that faster is possible for someone like me. Since we are in separate lanes and I can do
    nothing to slow her down, all my wish to beat her has to go into running.

    But take away the lanes. In a class where only a fixed number can get the top grade, your mistake is worth as much
    to me as my own improvement. Explaining a problem to you becomes a small act of self-harm. Nobody in that room has
    to be wicked for the notes to stop being shared. The students are just as competitive as the runners, and they may
    all end up knowing less.

    Competition also has a bad effect on whatever is not being scored. If restaurants compete on taste and price, and
    customers cannot see the kitchen, the owner who spends money on cleaning is at a disadvantage. The fiercer the
    contest, the less he can afford his conscience. It takes an inspector, somebody outside the competition, to make it
    safe for him to do the right thing.

    Hence I cannot be simply for or against it. Before setting people against each other, we should imagine the cheapest
    way that someone could come first. If we would be happy to see everybody doing that, we can go ahead and offer the
    prize.
  - >-
    "Just be yourself." I've gotten this advice before every new school, audition and party of my life, and I have never
    once known what to do with it.

    For one thing, which one? I'm loud with my cousins, polite with teachers and basically silent before nine in the
    morning. None of those is an act. If I talked to my grandmother the way I talk to my best friend, that wouldn't be
    more real, it would just mean I hadn't noticed who I was talking to.

    For another thing, what if myself needs work? Anything you're trying to get better at feels fake in the beginning.
    The first time a hot-tempered person counts to ten, he's pretending to be calm. If he keeps pretending for a few
    years, he's a calm person. Taken seriously, the advice would freeze all of us at whatever we happened to be when we
    heard it. And we've all met someone who says something horrible and follows it with "that's just who I am," like
    it's a doctor's note.

    Still, I think I know what people are getting at. If you pretend to love things you hate so that a group will like
    you, the best that can happen is that it works. Then your prize is spending every weekend doing things you hate,
    with people who like somebody you made up. Meanwhile the people who would have liked you walk right past, because
    you're in disguise.

    So there are two kinds of pretending, and the way I tell them apart is by asking if I'd be glad for it to become
    true. Acting braver than I am passes. Laughing at jokes I think are cruel doesn't. I guess "only fake things you'd
    want to be stuck with" is too long to yell out a car window, but it would have helped me more.
  - >-
    Readers usually insist that you must read the book before seeing the movie. I used to break this rule without guilt,
    but I now think it is correct, although not for the reason usually given.

    The usual reason is that the movie spoils the ending. But the book spoils the ending of the movie just as much, so
    that is a tie. Whichever comes second loses its surprise. The real question is which one is hurt more by coming
    second.

    First, a book leaves work for you to do. It gives a few details about a face or a house, and you build the rest.
    Once you have seen an actor in the part, you can't do that anymore, because his face shows up on every page whether
    you invite it or not. This does not happen in reverse. Having imagined a character never stops me from seeing the
    actor, and it is even fun to compare. One order gives me two versions and the other gives me one version twice.

    Second, a book needs suspense more. It asks for ten or twelve hours, and wanting to know what happens is what gets
    you through the slow chapters. A movie asks for two and keeps rolling by itself. I have often sat happily through a
    film when I knew the ending, but my shelf is full of books I abandoned for that reason.

    The exception is a book so difficult that you would never get through it cold. With an old play, or a novel with
    forty characters, seeing it first tells you who everyone is, and a borrowed face is better than total confusion.
    Apart from that case, start with the book. The movie will survive the wait better.
  - >-
    People often announce that they have no regrets, and we are supposed to admire them. I don't. Anyone who has lived
    more than a few years has treated somebody badly, and to have no regrets he must have either not noticed or not
    minded.

    The common defense is that "my mistakes made me who I am." This may be true, but it leaves out the other people
    involved. If I was cruel to a classmate and became a better person afterward, that worked out nicely for me. She did
    not volunteer to be my lesson. Furthermore, how did the mistake improve me? It did so by making me wish I had not
    made it. To be glad about the growth while rejecting the regret is to forget where the growth came from.

    A second argument is that regret is useless because the past cannot be changed. But situations come around again.
    There will be another chance to visit a sick relative or stand up for someone, and I will probably have only a
    moment to decide. The sting left over from last time gets there faster than any reasoning could.

    This does suggest a limit. If regret is for improving our choices, it should be kept for things that really were bad
    choices, given what we knew. Someone who picked sensibly and was unlucky has nothing to correct, and going over it
    will only make him timid. Likewise, once you have apologized and changed, the feeling has delivered its message, and
    there is no merit in reading that message every night.

    In the end, I hope to have a few regrets, accurate ones, and not the same ones over and over. That seems a more
    believable sign of a good life than having none.
  - >-
    To the Editor:

    Your paper reported that the town will cut down the twenty old maples on Garfield Street because their roots are
    lifting the sidewalk, and that residents shouldn't worry since forty saplings will be planted near the highway. Two
    for one sounds generous. I think it is the wrong way to count.

    What we get from a street tree is mostly shade, and shade depends on size. One of those maples covers half the road.
    A sapling covers about as much as an umbrella, and all forty together would not equal one tree we are losing. They
    may catch up by the time I am fifty, if somebody waters them. Also, shade can't be delivered. A tree by the highway
    does nothing for a person waiting for the bus on Garfield, where many apartments have no air conditioning.

    I am not saying the sidewalk is fine. My neighbor uses a wheelchair and has to ride in the street, which is
    dangerous and has gone on too long. But she needs a flat path, and cutting the trees is only one way to get one. The
    pavement can be ramped over the roots or curved around them, using a few parking spaces. She would also like not to
    bake while using it.

    The town says those repairs cost more and might need redoing in fifteen years. That may be so. But if we try the
    repairs and they fail, we can still cut the trees down. If we cut the trees and miss them, no amount of money will
    put them back. When we aren't sure, it makes sense to try the choice we can undo first.

    I urge the council to remove any tree that is really diseased and to fix the sidewalk around the rest.
  - >-
    They say that ignorance is bliss, and for short periods it certainly is. The person who has not opened the bill is
    having a nicer morning than the person who has. But I do not think it is a kind of happiness we should choose very
    often.

    The most obvious problem is that the bill is still there. Not knowing removes the worry and leaves the thing you
    would have been worried about, and most such things grow. By the time a cavity or a failing grade forces you to
    notice it, the easy solutions are gone. You have not avoided the bad feeling so much as borrowed against it.

    A less obvious problem is that you cannot really choose ignorance. To avoid a piece of news, you must already
    suspect what it is, or you would not know which envelope to stay away from. So the person who "doesn't want to know"
    never gets the bliss. That goes only to people who have no idea. What he gets is a vague dread, which is frequently
    worse than the facts, since the facts are just one bad thing and the dread is all of them.

    I will grant that some knowledge is not worth having. I do not need to hear every remark my friends have made about
    me when they were tired and annoyed. I would remember the words for years, while they forgot them in an hour, so I
    would actually end up with a less accurate idea of how they feel. And there would be nothing for me to do about it.

    That, I think, is the test. If knowing would change what I do, I should find out, and the more I hate the idea, the
    sooner. If it would change nothing except my sleep, I can leave it alone.
  - >-
    "If you have nothing to hide, you have nothing to fear." This statement assumes that the only reason to hide
    something is that it is wrong. I disagree, and so does everyone who closes the bathroom door.

    To begin with, plenty of innocent things are private. Being in love, being sick and being scared are not crimes, but
    a person who knows about them can embarrass you or push you around. We also use private things to make friendships.
    Telling someone a secret is how you show that she is special to you. If everybody knew everything, there would be
    nothing to give.

    Next, the statement is only about me, when half the risk is about whoever is watching. To have nothing to fear, I
    would need to be innocent, and the watcher would also need to be fair, never misunderstand a joke, never lose the
    records, and never be replaced by somebody worse. I can only promise the first of those. It is interesting that
    people who use this saying seldom offer to let us look through their things in return.

    Lastly, being watched changes you even if nothing ever happens. You start thinking about how things would look. You
    don't look up the awkward question or try out the opinion you are not sure about. But people need to be wrong in
    private for a while in order to work out what they think, the same way a musician needs a room to sound bad in.

    Of course, criminals use privacy too, and sometimes it has to be broken. But the one who wants to look should have
    to give a reason for suspecting that particular person. The saying flips this around and treats wanting a door as
    the reason. That is why I think it is more dangerous than it sounds.
  - >-
    Dear Ms. Adeyemi,

    As the English department plans next year, I hope you will consider replacing the single assigned summer novel with
    books we choose ourselves. I actually liked last summer's book, so this is not revenge.

    As I understand it, summer reading has two purposes: to keep us reading during the long break, and to give classes
    something to discuss in September. The difficulty is that the second purpose defeats the first. Because there is a
    quiz on details in the opening week, anyone who reads the book in June is punished by forgetting it. The sensible
    plan is to read nothing for ten weeks and then cram. Some people even avoid other books all summer, because they
    would feel guilty reading those before the required one.

    Moreover, the book is chosen for being rich enough to discuss, which generally means that it is hard. So we get one
    of the most difficult texts of the year during the only months when we have no teacher. Strong readers manage. The
    others get lost by chapter three, find a summary online, and start the year having confirmed that books are not for
    them. They are the very students the program was meant for.

    You may worry that, given a choice, we would pick easy things. Many would. But three thrillers that get read are
    more practice than one classic that doesn't. As for checking, a two-minute conversation about why I chose a book and
    where it dragged would be harder to fake than a quiz on a famous plot.

    We would lose the shared discussion in week one, but a short story read in class could provide that. Please save the
    great novel for October, when you are there to help us with it. Sincerely, Marisol Vega
  - >-
    Sooner or later, almost every hero turns out to have done something shameful. Can we go on admiring such a person? I
    believe we can, provided that we are exact about what the admiration is for.

    When the bad news comes out, people tend to split into two camps. One says it can't be true because he did so much
    good. The other says the good must have been fake because he did this. They seem like opposites, but they share the
    same belief, which is that a person is made of one material all the way through. We know from ourselves that this is
    false. I can be generous at noon and petty by dinner, and the dinner does not go back and undo the noon.

    In fact, a perfect hero would be of little use. If brave things were done only by flawless people, I would be
    excused from doing any. It is much more demanding to learn that they were done by someone vain and bad-tempered,
    because then my own faults are no longer a reason to stay home.

    However, some discoveries should end our admiration. If a champion cheated, the flaw is inside the very thing we
    admired, and there is nothing left over. And if someone used his good reputation to get near people and hurt them,
    then our applause was part of his equipment. We also should not treat it as arithmetic, where enough achievements
    pay for a cruelty. The people he harmed were not the ones who got the benefit, and they are entitled to have their
    part told.

    To conclude, I think we should admire people for things, and always finish the sentence. "I admire her for refusing
    to back down" can survive a biography. Plain worship usually cannot.
  - >-
    Must you keep a promise after things have changed? My first thought was no, because you would not have promised if
    you had known. But then I realized that this excuse would cover nearly every promise there is.

    After all, things always change. If I say I will help you move on Saturday, and on Saturday I still feel like it and
    have nothing better to do, the promise was not needed. I would have come anyway. The only time a promise does any
    work is when I have stopped wanting to. That is what you were asking to be protected from. And because you believed
    me, you did not ask anybody else, so if I back out you are worse off than if I had said no.

    On the other hand, nobody thinks I should carry your boxes while my mother is being rushed to the hospital. So some
    changes count and some don't. I think the way to tell is to imagine saying it at the time. "I'll be there unless
    there's a family emergency" would have been fine with you. It goes without saying, which is why we didn't say it.
    "I'll be there unless I get invited somewhere fun" would have made you call someone else. If I couldn't have said
    the condition out loud then, I can't sneak it in now.

    Even when the excuse is good, the promise does not just vanish. I still owe you a warning as early as possible, and
    some effort to find a replacement. And when the excuse is not so good, I can always ask you to let me off, as long
    as I am ready to hear no.

    Therefore, promises should be kept through most changes. If that sounds too strict, the answer is to make fewer and
    to say "I'll try" when that is what we mean.
  - >-
    These days a lot of kids are told to pick one sport by age nine or ten and play it all year. I think this is a
    mistake, even for the ones who dream of going pro.

    First of all, age ten is too early to know what to pick. Nobody has their adult body yet. The star center might be
    done growing in two years, and the tiny kid might end up six foot three. A lot of what looks like talent at that age
    is just being born earlier in the year than your teammates. If you have only ever tried one sport, it would be a
    real coincidence if it was your best one.

    Second, there are injuries. Different sports wear on different parts of you, so changing with the seasons gives each
    part a vacation. A kid who pitches twelve months a year is using the same elbow the whole time, while it is still
    growing. All that extra practice is no good if the elbow is finished at sixteen.

    The other side says that kids who specialize get ahead, and they do. At twelve they beat everybody. But you have to
    ask who that is good for. The club gets trophies and a whole year of fees, and the coach of the twelve-year-olds is
    not around to see who has quit by seventeen. Parents go along with it because they are scared their child will lose
    a spot to someone whose parents went along with it. That is why I think leagues need to have a required off-season,
    so no family has to be the first to stop.

    In conclusion, except maybe in sports like gymnastics where people peak very young, kids should play several things
    and choose in high school, when there is more to go on.
  - >-
    Is staying silent the same as taking a side? The slogan says that it always is. I think it sometimes is, and that
    the slogan makes it harder to see when.

    It cannot always be, for the simple reason that there are thousands of disputes in the world and I am silent about
    nearly all of them. In most cases I do not know enough to be of use. If everybody were required to declare a
    position on everything, we would not become better informed; we would copy the position of whoever stood nearest.
    The few who understood the matter would be drowned out by the many who were afraid of looking indifferent.

    Yet consider a table where one person is being mocked and the others say nothing. Here silence is part of the event.
    The one doing the mocking glances around to see how it is going, and takes the quiet as permission. The target takes
    it as a unanimous vote. Worse, each uncomfortable onlooker sees the rest sitting calmly and concludes that he is the
    only one who minds. He may feel neutral inside, but nobody at the table has access to his inside.

    What separates the two cases is that at the table I know what is happening, my silence is being read by the people
    involved, and a word from me might change things. The more of these conditions hold, the less I can claim to be
    staying out of it. Curiously, we tend to behave in the opposite way. We are loud about distant matters, where
    speaking is safe and accomplishes little, and tactful about the ones in front of us, where it is risky precisely
    because it would have an effect.

    Silence, then, takes a side when someone is listening to it. I owe the world fewer opinions than the slogan claims,
    and my own lunch table rather more.
  - >-
    We have all heard that practice makes perfect. If this were true, adults would have beautiful handwriting, since
    they have been practicing for decades. They would all be excellent drivers, too. Instead most people get good enough
    at something and then stay there forever.

    The reason is that repeating a thing makes it automatic, and it does this whether the thing is right or wrong. Your
    hands don't know the difference. If you play a wrong note fifty times, you have not gotten closer to the right one.
    You have become an expert at the wrong one, and you are now worse off than a beginner, who at least has nothing to
    unlearn.

    For practice to help, two more things are needed. The first is a way to find out how you did. Shooting baskets in
    the dark would never improve your aim, no matter how long you stayed out. With many skills, like singing or writing,
    we are partly in the dark, because it sounds fine to us. That is what teachers and recordings are for.

    The second is spending your time on the part you are bad at. This sounds obvious but hardly anyone does it, because
    it is unpleasant. It is much nicer to play the beginning of the song again, or to go through the flash cards you
    already know. An hour of that feels like hard work and changes nothing. Oddly, a practice that sounds terrible from
    the next room is probably the better one.

    So I only partly agree with the saying. Nobody gets good without practice, but telling a stuck person to just do
    more can dig him in deeper. It would be more helpful to ask what he is planning to do differently on the next try.
  - >-
    Restaurants should get rid of tipping and put the full cost of service in the menu price. I bus tables on weekends,
    and what I have seen there does not match what people believe tips do.

    The main argument for tipping is that it rewards good service. But a tip is a percentage of the bill, and it takes
    no more skill to carry a steak than a grilled cheese. Most customers also leave about the same percentage every time
    out of habit. So a server's pay depends mainly on what people order and whether she got Friday night or Tuesday
    lunch. When someone does tip low, it is often because the food was slow, which was the kitchen's doing. A reward
    that has so little to do with your behavior can't teach you much.

    In addition, tipping puts the risk on the wrong person. If it snows and nobody comes in, the server goes home with
    very little, although she showed up and was ready. She has no say in the menu or the advertising. It also means that
    when a customer is creepy, she has to decide if telling him to stop is worth twelve dollars.

    People object that prices would go up. The printed prices would, but you are paying that money already, just in a
    separate step. The only customers who would really pay more are the ones who tip badly now, and the rest of us have
    been covering for them. A better objection is that the first restaurant to switch would look expensive next to the
    others. That is true, and it is why the change should be made by a whole city or state at once.

    Nurses and mechanics manage to be helpful without wondering what we will leave on the counter. I think servers could
    too.
  - >-
    Older people have been young, but young people have never been old. That seems to settle who should be giving the
    advice. Yet we have all been given advice by someone older that was completely useless, so it cannot be quite that
    simple.

    I think experience goes out of date at different speeds. Knowledge about how to get things, such as a job, a house
    or a date, spoils quickly, because the systems keep changing. A person who last looked for work forty years ago
    really did learn what works, and that is the problem. He has the confidence of someone who has tested his method,
    and no way of feeling that the test has expired.

    Knowledge about how things turn out keeps much better. An old person has seen which kinds of friends were still
    there decades later, what a grudge costs, and how many disasters were forgotten in a year. I cannot work this out by
    being clever or looking it up, because I have only seen the beginnings of stories. When I am sure that I will never
    get over something, I have no evidence, as I have not had time to get over very much. My grandmother has lots.

    Even here some caution is needed, since each person has lived only one life. Someone whose gamble paid off will tell
    you to take risks, and someone whose gamble failed will tell you to be safe. For this reason I pay most attention
    when old people who lived very differently say the same thing. It also helps to ask what happened to them, and not
    just what I should do, so that I can judge whether my case is similar.

    Overall, age does bring wisdom, but not on every subject. I would ask my elders what is worth wanting, and ask
    someone five years ahead of me how to apply.
  - >-
    Whenever you complain, someone will remind you that other people have it worse and you should be grateful. Does
    being grateful really mean you shouldn't complain? I don't think so.

    First, the rule doesn't make sense if you follow it all the way. The people who have it worse also have people who
    have it worse than them. In the end only one person on earth would be allowed to say anything. And nobody uses it in
    the other direction. No one tells you to stop being happy because somebody else has it better.

    Second, you can feel both at once, because they are about different things. I can be thankful that I have a school
    and also say that the roof leaks. Actually, the people who value something are usually the ones who speak up about
    it. If I didn't care about the place I would just move my desk. And a lot of what we are told to be grateful for,
    like weekends and safe food, is only here because some earlier person was not satisfied. It would be a strange way
    to thank those people to never do what they did.

    However, I do see what the grateful side is worried about. Broken things grab your attention and working things
    don't. You notice the one sore toe and never the other nine. So a person who just says whatever he notices will
    complain all day and get a false picture of his life. Gratitude is a way of counting the other nine toes on purpose.
    It also makes your complaints work better, because people can tell you don't say it about everything.

    In conclusion, we should be grateful so that we know how big our problems really are. After that, if the roof is
    still leaking, we should tell someone who has a ladder.
  - >-
    Dear Principal Strand and members of the Academic Committee,

    I am writing about the way class rank is calculated. At present an A in an advanced course is worth five points and
    an A in any other course is worth four, and the results are averaged. The intention was to stop students from
    protecting their grades with easy classes, and that was a sensible goal. But the formula has a side effect that I
    doubt anyone intended.

    Take two students with the same five advanced courses and straight A's. One fills her last period with orchestra and
    earns another A. The other takes study hall, which is not counted. The first now has an average of about 4.83, and
    the second has 5.0. She has done everything he did, plus something more, and done it perfectly, and she ranks below
    him. There is no grade she could have earned in orchestra that would not have hurt her.

    Students have noticed. Several of my friends dropped music, shop or journalism this year, and they did not do it
    because they had lost interest. You might answer that we should care less about rank, and I wish we could. But
    scholarships are attached to it, so the students who can least afford to ignore it are those who need the money.

    Making every elective worth five points would only bring back the original problem. Instead, I propose that we be
    allowed to take one elective each year as pass or fail, outside the average. It would then count exactly as study
    hall does. No one could use it to climb, and the reward for hard courses would be untouched.

    Whatever method you choose, I ask that it pass one test: learning an extra thing should never put a student behind.
    Respectfully, Priya Raman
  - >-
    If most people believe something, is that a good reason to believe it too? We are taught to say no and think for
    ourselves. But honestly, I believe most things because other people do. I have never checked that the other
    continents are there. So the better question is when a crowd can be trusted.

    A crowd is smart when its members make their mistakes separately. If thirty students do a problem on their own and
    twenty-nine get the same answer, the odd one out should check his work. There are many ways to slip, and it would be
    amazing for all of them to slip in the same way. But if the twenty-nine copied from one paper, their agreement is
    worth nothing extra. It is one opinion in twenty-nine handwritings. From the teacher's desk, these two classes look
    the same.

    Many popular beliefs are the second kind. A rumor that you have heard from ten people feels ten times as certain,
    even when all ten got it from the same place. A crowd can also go wrong when everyone is fooled by the same thing,
    the way the ground feels still to all of us although the earth is moving. And if people are punished for
    disagreeing, you cannot even tell how many really agree.

    This doesn't mean the lonely rebel is usually right. We remember the few who were laughed at and turned out to be
    geniuses, and forget the much larger number who were laughed at and turned out to be wrong. The ones who were right
    could generally explain what was misleading everybody else.

    So I think the majority is a good reason, but not a final one. Before counting heads, I should ask how many of those
    heads looked for themselves.
  - >-
    Confidence and humility are usually pictured at opposite ends of a line, with the advice that we stand somewhere in
    the middle. I think this picture is mistaken. The people I most respect have a great deal of both, and the most
    tiring people I know have neither.

    Consider what it takes to say "I don't understand" in front of a class. It is a humble sentence, yet only a fairly
    secure person can get it out. She has to believe that her standing will survive it. The student who bluffs, argues
    every lost point and never apologizes appears to have too much confidence, but he behaves like someone who thinks
    that a single error would finish him. People do not guard a thing so fiercely unless they believe it is fragile.

    The two qualities can coexist because they concern different objects. Humility is about my present answer, which may
    well be wrong. Confidence is about my ability to cope with finding that out. A writer needs both in order to revise:
    if she thinks the draft is perfect she will not touch it, and if she thinks she is hopeless she will not bother.
    Arrogance and despair lead to the same unimproved page.

    It may be objected that some moments call for certainty alone, and that nobody wants a pilot who shares her doubts
    during the landing. True, but the reason she can be so steady is that she went through a checklist beforehand, like
    a person who might forget something, although she has flown a thousand times. Her doubt was done at the stage when
    it was useful.

    For this reason, I would not try to cure a boaster by taking him down a peg, since fear of that is what made him
    boast. He is more likely to become humble after discovering that he can be wrong and still be welcome.
  - >-
    When my phone battery wore out, the store told me that replacing it would cost almost half as much as a new phone,
    and that no other shop could get the proper part. I believe companies should be required by law to sell parts and
    repair instructions to anyone.

    The first reason is that there is a conflict of interest. The company that decides what a repair costs is the same
    company that gets to sell you a new one if the repair costs too much. It has no reason to make fixing attractive. An
    independent shop only earns money if your old phone works again, so just having one down the street would keep the
    price honest.

    Some say that the market will solve this, because people can buy a different brand. But you find out about repairs
    two or three years after you choose, and by then your photos, apps and chargers all tie you to that company. In the
    store, a phone that is glued shut just looks thinner. Competition doesn't work well on things that buyers can't see
    at the time.

    The companies' own argument is safety. They say that batteries can catch fire if they are handled wrong, and that is
    true. However, people are going to try anyway, and right now they do it with knockoff parts and a video made by a
    stranger. Real parts and real instructions would make that safer. We also let anybody replace the brakes on a car,
    which seems at least as serious. It would be fair for the company not to cover damage from someone else's bad
    repair, and the law could say so.

    In summary, nobody is asking for free parts. We are asking to be allowed to buy them, so that a whole phone doesn't
    get thrown away over the one piece everybody knew would wear out.
  - >-
    I used to think being independent meant never asking for help. I was pretty proud of it, too. I'd sit there stuck
    for two hours rather than raise my hand, and I thought that made me mature.

    The problem is, by that definition there aren't any independent people. Adults don't drill their own teeth. They
    call dentists and plumbers and their sisters all the time. What makes them different from little kids is that
    they're the ones who notice the problem, pick who to call, and decide whether to take the advice. A little kid just
    waits until somebody sees something's wrong. And when you think about it, that's what I was doing. If you never ask,
    things get so bad that someone steps in and takes over, and then you have no say at all.

    That said, there's definitely a kind of asking that keeps you helpless. If I hand my laptop to my brother every time
    it acts up and go get a snack, I'll need him forever. If I watch and make him explain it, I need him once. Same
    brother, same laptop. The difference is whether I'm asking him to make the problem go away or to make me someone who
    can handle it.

    Timing matters too. If you ask the second something gets hard, you never find out what you could have done, and you
    don't even understand the answer because you haven't met the problem yet. You should struggle long enough to be able
    to say exactly where you're stuck. After that, when you're just trying the same thing over again, more struggling
    isn't teaching you anything.

    So does asking for help make you less independent? Not if you do it right. Mostly what I was protecting all that
    time was looking independent, and it cost me a lot of afternoons.
  - >-
    Are some subjects too serious to joke about? Many people would list death, illness and war. But the people who joke
    about these the most are nurses, patients and soldiers, and they can hardly be accused of not knowing that it is
    serious. This makes me think the subject is not what decides it.

    A joke makes something smaller for a moment. That can be a mercy. When a sick person jokes about his illness, he
    gets to be the one in charge of it for once, and he lets his visitors know they can stop whispering. If we banned
    the topic, we would be taking this away from exactly the person we meant to protect. Being someone that nobody dares
    to laugh around is lonely.

    But since jokes shrink things, it matters what is being shrunk. One joke makes the disease look ridiculous and
    another makes the patient look ridiculous. They are on the same subject and do opposite jobs. It also matters who is
    talking. When the sufferer makes light of it, he is carrying the weight and choosing to. When a stranger does, it
    was never heavy for him in the first place, so all he is showing is that he doesn't care.

    Some people say that a joke is only a joke and should never be judged. I don't accept this, because the same people
    will praise comedians for telling the truth. Humor can't be powerful when you like the result and meaningless when
    someone is hurt. If a joke can say something, then it can say something cruel.

    In my view, then, no subject is off limits, but the serious ones leave less room for error. A decent check is
    whether you would tell it with the person it is about in the room, and whether you would be hoping they laughed.
  - >-
    Parents should ask their children before posting pictures of them online. This may sound like a lot of fuss over
    some cute photos, but I have three reasons.

    First, posting is not the same as the old family album, even though parents think of it that way. An album stayed on
    a shelf, and you knew who had seen it because they were sitting on your couch. A post can be copied by anyone and
    found years later by kids at your new school. Parents know all this, because it is the exact speech they give us
    about our own accounts.

    Second, parents see things nobody else gets to see. They are there when you are sick, having a tantrum or asleep
    with your mouth open. Home is supposed to be where you don't have to think about how you look. If anything might get
    posted, you start being careful there too. A kid whose funny worry got shared with four hundred people may keep the
    next worry to himself, and that one might be important.

    Third, asking is good teaching. Adults want us to get permission before we share a picture of somebody. It is hard
    to learn that rule if for your whole life your own "please don't" got the answer "but you look adorable."

    Some parents say that it is their life too, and that faraway relatives want to see the kids. That is fair, but
    Grandma can be sent a picture directly. It doesn't take the whole internet to reach her. As for babies, who can't be
    asked, parents can stick to pictures they would not mind having up of themselves. Most of the time we would say yes
    anyway. If a parent doesn't want to ask because the answer might be no, that is the picture that most needs asking
    about.
  - >-
    It is commonly said that trust must be earned. This sounds sensible until you ask how anyone would go about earning
    it. I can only show that I keep secrets if somebody tells me one. I can only show that I come home on time if I am
    allowed out. If everyone waited for proof, there would never be any proof, so the first bit of trust has to be
    given.

    Nor can we get around this by supervising people closely until we are sure. Someone who behaves well while being
    watched has shown only that he behaves well while being watched. You could check on him every hour for years and
    know no more than you did on the first day about what he does when you stop. Meanwhile you may be making him worse.
    A person who is treated as a suspect whatever he does has no good name to lose.

    This does not mean handing your house keys to a stranger. The sensible thing is to give trust in amounts you can
    afford to lose. Lend the pencil, then the book, then the bike. Now and then you will lose a pencil, and that is a
    cheap price for finding out. The person who trusts nobody never loses a pencil and so believes that he is doing
    well, but he cannot see the friendships and help he has missed, because those losses make no noise.

    The saying is closest to the truth after a betrayal. Then there is evidence, and the one who lied has no right to be
    treated as a fresh stranger. But even he cannot earn his way back unless someone risks another pencil on him.

    I would therefore put it differently. A lot of trust must be earned, and it is earned out of a little that was not.
  - >-
    "Treat others as you would like to be treated." Few pieces of advice are so widely accepted, and I feel slightly
    rude examining it. Still, it contains an assumption, namely that other people are like me, and the rule is only as
    reliable as that assumption is.

    In large matters it holds. Nobody wants to be robbed, tricked or humiliated, so consulting my own wishes gives the
    right result. Here the rule does something valuable: it catches me making an exception of myself. When I cut in
    line, I am counting on everyone else not to, and imagining the positions reversed exposes that immediately.

    In smaller and closer matters, however, it can mislead. When I am upset I want to be left alone. My sister, when
    upset, wants company. If we both follow the rule faithfully, I will abandon her and she will pester me, and each of
    us will feel unappreciated. The rule is actually worse than nothing in this case, because it makes us sure that we
    have been considerate and so removes the urge to ask.

    One might repair it by saying that we should treat others as they would like to be treated. But that fails in its
    own way. A bully would like to be obeyed, and a classmate would like my homework. The original at least had a limit
    built in, since I could only be asked for what I would think it reasonable to ask.

    The better repair, I believe, is to apply the old rule one level higher. What I would like is not for people to give
    me their favorite things, but for them to take the trouble to learn mine, and to refuse me only for a fair reason.
    That is something I can offer to anyone. Understood this way the rule survives, but it can no longer be followed
    entirely inside my own head.
  - >-
    I passed my driving test in March. It took fourteen minutes, I never went above 35, and the state now considers me
    qualified to drive in an ice storm at night. I think about that whenever someone says driverless cars haven't been
    tested enough. We should keep developing them and let them on the road, because the drivers we have now are not that
    good.

    Around forty thousand Americans die in crashes every year. A huge share of those involve drinking, speeding, or not
    paying attention, and none of those are hard driving problems. People know how to not do them and do them anyway. A
    driverless car doesn't need to be a genius to save lives. It only has to be an average driver who is always sober
    and never late for work.

    Driverless cars also learn differently than we do. When I almost hit a cyclist while turning right, I learned to
    check that mirror, but I was the only one who learned it. Every sixteen-year-old has to have that scare for
    themselves. When one of these cars has a close call, the fix can be sent to the entire fleet. Human drivers start
    over from zero each generation, while the software keeps what it has.

    Opponents point out that these cars have already killed people, and that companies have a reason to hide problems.
    Both are true. That's why they should have to publish every crash and prove themselves one city at a time. But if we
    wait until they are perfect, we are accepting all the human crashes that happen while we wait.

    In conclusion, I support driverless cars. The fair comparison isn't a flawless driver. It's me.
  - >-
    Schools should offer students the option to attend classes from home. For most people it would be a convenience, but
    for some of us it is the difference between passing and repeating a year.

    I have Crohn's disease. Sophomore year I missed 41 days, and on most of them I was completely able to think. I just
    needed to be near a bathroom. Because school only came in two settings, there or absent, I got a packet of
    worksheets with no explanation. In a class like Algebra II, where Tuesday depends on Monday, that meant I was also
    lost on the days I did show up. A laptop pointed at the board would have fixed most of it.

    The option would help healthy students too. Right now kids come in with fevers because they are terrified of missing
    a chemistry lecture, and a week later their whole lab table is out. If staying home didn't mean falling behind,
    contagious people would actually stay home. Letting one student attend remotely could end up keeping three others in
    the building.

    The obvious objection is that we tried this during the pandemic and scores dropped. They did. But that was everybody
    at once, with no warning, including kids who hated it and kids with no wifi. It shows that forcing people online is
    bad, which is different from showing that nobody should be allowed. Schools could require you to keep your grades
    steady and come back in person if they slip.

    Overall, attending from home should be available to students who can show it works for them. We built a ramp for the
    front door even though most people take the stairs, and I see this the same way.
  - >-
    Dear Senator,

    My parents cancel each other out on almost every political issue, but they have one thing in common: neither of
    their votes for president matters. We live in Illinois, and everyone knows how Illinois will go before the
    candidates are even picked. I am writing to ask you to support replacing the Electoral College with a popular vote.

    The main problem is winner-take-all. Over two million people in our state voted Republican in 2020, and they got
    zero electors. The same thing happened to five million Democrats in Texas. Since losing a state by a little is the
    same as losing it by a lot, candidates have no reason to listen to anybody in a safe state. My cousins ninety
    minutes away in Wisconsin get rallies and promises about dairy prices. We get asked for donations to spend in
    Wisconsin.

    Defenders of the Electoral College say that without it, big cities would choose every president. I checked this, and
    the ten largest cities put together hold less than a tenth of the population. You couldn't win with them even if
    every resident agreed. Besides, we already elect governors by popular vote, and I have never heard anybody suggest
    that the candidate who came in second should get the job for carrying more counties.

    They also say a national recount would be a nightmare. It would be, but it would almost never be needed. In 2000 the
    national gap was about half a million votes, and Florida's was 537. Chopping the election into pieces is what
    created that emergency.

    For these reasons the Electoral College should be abolished. My parents deserve the chance to cancel each other out
    for real.
  - >-
    It is easy to make fun of the Electoral College, and before this assignment I did. After thinking about what would
    replace it, though, I believe we should keep it.

    First, a popular vote doesn't guarantee a majority. Right now a third party gets nothing unless it can win a whole
    state, so groups have to compromise and join a bigger team before the election. Take that away and every billionaire
    and single-issue movement has a reason to run. Our student council election had seven candidates, and the winner got
    22 percent, basically the marching band. Most of the school had him as their last choice. That's funny when the job
    is planning homecoming. You could add a runoff, but the two finalists might both be people with small, intense fan
    clubs.

    Second, we don't actually have one national election. States have different rules about ID, mail ballots, and
    whether people with felonies can vote. That works under the Electoral College since Oregon's rules only decide
    Oregon's electors. If all the votes went in one pile, every state would have a reason to sue every other state, and
    eventually Washington would have to run the whole thing. I'm not comfortable with the president's own government
    being in charge of counting the president's votes.

    The strongest argument against me is that swing states get too much attention. They do, but at least the list
    changes. Ohio and Florida used to be everything, and now it's Georgia and Arizona. A party that takes a state for
    granted can lose it, like Michigan in 2016.

    In conclusion, the Electoral College has flaws, but we know what they are. I would keep it until somebody explains
    how the replacement handles these two problems.
  - >-
    According to our handbook, cell phones are banned from first bell to last. According to my actual teachers, last
    week I was supposed to scan a QR code, film a ball rolling down a ramp, and record myself speaking Spanish. The rule
    should be changed so phones are allowed at lunch and whenever a teacher says so.

    For one thing, phones are the best equipment we have. Our physics class owns six stopwatches and two of them work.
    With slow motion video we could see exactly when the ball passed each mark, and for the first time our numbers came
    close to the formula. The school could never afford thirty cameras, yet thirty walk in the door every morning for
    free.

    Also, a lot of high schoolers have responsibilities that don't wait until three. My manager posts open shifts around
    noon and they're gone in ten minutes. My friend translates for her mom, who texts her pictures of letters from the
    landlord. Neither of those is an emergency the front office would pull us out of class for, but they matter, and
    handling them over a sandwich doesn't take a minute away from learning.

    I won't pretend that phones aren't distracting. If it's out during a lecture, take it. But a rule that teachers
    themselves break daily is hard to take seriously, and so students ignore all of it, including the sensible part. A
    narrower rule would be one that every adult in the building could really enforce.

    Therefore, cell phones should be allowed at school, with limits. Next year I'll be at college where no one takes it
    away, and I would rather practice putting it down now.
  - >-
    Nobody in my grade thinks texting and driving is safe. We all sat through the assembly with the wrecked car on the
    football field. And yet about half the people I ride with do it. Using a phone while driving should be illegal, with
    a short license suspension as the penalty, because education has done about all it can.

    The trouble is that experience teaches the wrong lesson. The first time you glance at a text, you're nervous, and
    nothing happens. Nothing happens the next two hundred times either. You conclude that you are good at it, when
    really the car ahead just didn't happen to brake. It's like a class where you get an A on every quiz without
    studying, and then the final is worth your life. One assembly can't compete with two hundred pieces of evidence. A
    law can, because getting pulled over is a bad result that comes before the crash does.

    The penalty should be a suspension since fines hit people so unevenly. A hundred dollars is a whole weekend of work
    for me, and for some kids in our parking lot it's a text to their dad. But thirty days of riding the bus would
    horrify everyone equally. It also fits the offense, because the thing you misused is the thing you lose.

    Some argue that eating or changing the radio is distracting too, so why single out phones? My answer is that a
    burrito doesn't write back. You decide when to take a bite, but a phone interrupts whenever it wants, and each reply
    brings another message.

    To sum up, drivers should not be allowed to handle their phones. We already know better, so now we need a reason to
    act like it.
  - >-
    The school board noticed that students in clubs have higher grades and better attendance, so now it wants to make
    extracurriculars mandatory. I think they have the cause and effect mixed up, and I'm against the requirement.

    Think about who joins clubs now. They're mostly kids who already like school, have a ride home at five, and don't
    need a job. Those kids would have better grades whether or not they were in Model UN. Students who own skis probably
    have better grades too, but handing out skis wouldn't help anybody pass geometry. Before making a rule for twelve
    hundred people, the board should find out whether it's the club that's doing the work.

    We also have a preview of how this will go, because we already have mandatory service hours. A few people do
    something meaningful. Everyone else finds the easiest adult who will sign a form. If activities are required, I
    guarantee there will be a Movie Appreciation Club with two hundred members by October. The school will announce 100
    percent participation, and the lonely kids will be just as lonely, except now harder to spot since on paper they're
    involved.

    Meanwhile the rule would cost some students a lot. I spend my afternoons rebuilding a truck with my uncle. It takes
    patience, teamwork, and more math than you'd think, but it wouldn't count, as it doesn't happen in the building. I
    would have to do less of something real to make time for something fake.

    If the board wants more participation, it should run a late bus and drop the fees, and then see who shows up.
    Extracurricular activities should stay voluntary. That's what the "extra" means.
  - >-
    Every student at our school should have to do at least one extracurricular activity a year. I know that's not a
    popular opinion, but I have a few reasons.

    The first reason is that it gets every kid known by an adult. My teachers each have about 150 students and they get
    new ones every semester. My counselor has 400. You can go all four years here without anybody knowing what you're
    normally like, which means nobody can tell when something's off. When my parents were splitting up, none of my
    teachers noticed, and I don't blame them. The person who noticed was Mr. Dietz from stage crew, because I stopped
    arguing with him about the lights. He could only catch that because he'd spent two years listening to me argue.

    The second reason is that classes separate us. After ninth grade the honors kids and the regular kids barely see
    each other, and each group gets some pretty dumb ideas about the other one. On crew, the guy who taught me to build
    a staircase was failing English. I would of gone my whole life thinking I was smarter than him.

    The third reason is that a requirement goes both ways. As long as activities are optional, the school can cut you
    from the team or charge $200 and say that's life. If everyone has to do one, then the school has to provide
    something everyone can do, including free clubs that meet at lunch for people with jobs.

    Some will say students shouldn't be forced. But we're forced to take chemistry, and there you don't get thirty
    options. In conclusion, one activity should be mandatory, because the kids who slip through the cracks are not going
    to sign themselves up.
  - >-
    A 2.5 GPA requirement for athletes sounds like it would make students work harder. I play volleyball and have a 3.4,
    so it wouldn't touch me, but I've watched how it works at my cousin's school and I think we should vote no.

    There are two ways to raise a GPA. You can learn more or you can take easier classes, and the second is a lot more
    reliable. My cousin wanted to try chemistry junior year. Her coach told her not to risk it, and she took a second
    year of Foods instead. She stayed eligible, her average went up, and the school counts her as a success. But she
    wants to be a nurse, and now she's paying to take chemistry at community college. The rule punished the exact thing
    a school should want, which is attempting something hard.

    Then there are the ones who don't make the cutoff. Supporters picture them going home and studying during the hours
    they used to practice. Why would they? These are the students who like studying the least, and you've just removed
    the coach who was checking on them. At our school you can't play on Friday if you skipped class that week, and I
    know at least three guys who come to first period for that reason only. Once they're off the team, the school has
    nothing left that they want.

    I agree that academics come first, since almost none of us are going pro. So make struggling athletes go to study
    hall for the first half of practice. That actually adds studying, instead of only subtracting sports.

    In the end, a grade requirement makes the team's average look better mostly by removing people from it. We can do
    better than that.
  - >-
    Should summer projects be designed by teachers or students? Having done one of each, I have to go with teachers.

    The summer before tenth grade we could do anything we wanted. I decided to make a documentary about the history of
    my town. I had no idea that this was a job for six adults and a year. By August I had nine hours of footage, mostly
    with wind noise, and I panicked and turned in a slideshow. I wasn't lazy, I probably worked more than anyone. I just
    couldn't judge how big a project was before doing it. That skill comes from seeing hundreds of projects succeed and
    fail, and teachers have it. During the year they can step in when you go off track, but in summer there's no one to
    ask, so the plan has to be right from the start.

    The next summer, Ms. Reyes assigned everyone the same thing: interview a person over sixty about their first job,
    then check three things they said against written sources. It was small enough to finish and it had a trap built in,
    because nearly everybody found that their person had remembered something wrong. On the first day we had a huge
    argument about whether you can trust eyewitnesses. That was only possible because all thirty of us had run into the
    same problem. The year before, we just took turns presenting while everyone else zoned out.

    People say teacher-designed projects kill creativity, but no two of those interviews were alike. I got to hear about
    my grandmother gutting salmon in Alaska, which I never would have asked about.

    In conclusion, teachers should design summer projects. Give us a good question and we'll still find our own answers.
  - >-
    If you ask one person for advice, you mostly find out what they would do. It takes several people to figure out what
    you should do. That's why I think getting multiple opinions leads to better decisions.

    Last spring I had to decide whether to take three AP classes. My sister said absolutely, it's easy. My friend Marcus
    said it ruined his life. At first this seemed useless, since they just canceled out. But it made me ask why they
    disagreed, and it turned out Marcus was also working twenty hours a week and my sister wasn't. So the real question
    was how many free evenings I had. Neither of them told me that. I only saw it because their answers didn't match.

    Another reason is that even people who love you have their own interests. My coach wanted me rested. My mom wanted
    scholarships. My best friend wanted us to have the same lunch. None of them were being dishonest, but each was
    leaning a little, and you can't see which way somebody leans until you stand them next to somebody else.

    Of course, this only works if the people are different from each other. Asking five friends from the same group chat
    is really asking one person five times. It's also possible to keep asking forever as a way to avoid deciding, which
    I did for about a week. A good sign that it's time to stop is when you quit hearing anything new.

    I ended up taking two APs, which no one had recommended, and it has been about right. In conclusion, seeking advice
    from several people is worth the trouble, since it gives you enough pieces to build your own answer.
  - >-
    In "The Challenge of Exploring Venus," the author claims that studying Venus is a worthy pursuit despite the
    dangers. I like space, and I wanted to agree. However, the article does a much better job proving the dangers than
    proving the worth, and I don't think we should send people there.

    The dangers all come with numbers. The pressure is ninety times Earth's, the temperature is over 800 degrees, and
    the clouds are sulfuric acid. The benefits all come with maybes. Venus may have had oceans and could have supported
    life. Even if it did, the planet has been covered over by lava since then, so the evidence is probably buried.
    That's like investigating a crime scene after the building burned down and got paved.

    The author also stresses that Venus is sometimes our closest neighbor. But close doesn't mean easy. The bottom of
    the ocean is only seven miles away, and hardly anyone has been there. What matters is whether you can get back, and
    Venus has almost the same gravity as Earth. To leave, astronauts would need a rocket nearly as big as the one they
    came on, and they would have to launch it from a blimp. The article never mentions the return trip at all.

    Finally, the author falls back on human curiosity and says we shouldn't be limited by doubts. But that argument
    works equally well for any place in the universe, so it can't tell us why to choose Venus over Europa, which likely
    has an ocean right now.

    In conclusion, I am not persuaded that exploring Venus is worth the risk. Map it with radar from orbit, and save the
    big money for somewhere that won't destroy the equipment by lunchtime.
  - >-
    My bus comes at 6:25. For most of the winter I see stars on the way to chemistry, and when I get there about a third
    of the class has their heads down. Our district should move the high school start time from 7:20 to 8:30.

    The usual response is that we should just go to bed earlier. I have tried, and I lay there. During puberty the body
    starts releasing melatonin later at night, so many teenagers can't fall asleep much before eleven even with the
    phone in another room. If you need at least eight hours and the alarm goes off at 5:50, the math doesn't work no
    matter how responsible you are. That is why the American Academy of Pediatrics recommends starting no earlier than
    8:30.

    A better objection is that we would stay up an extra hour and cancel out the benefit. Luckily, this has been tested.
    When Seattle pushed its start time back by almost an hour, researchers had students wear wrist monitors before and
    after. Bedtimes barely moved, and students slept about 34 minutes more per night. Over a school week that is nearly
    three hours.

    A later start does have costs. I run track, and practice would end close to dark. Some of my friends pick up younger
    siblings and would no longer get out first. The district would need to expand after-school care, and athletes might
    miss part of last period for away meets. But these are scheduling problems, which adults can solve in a meeting.
    There is no meeting that can change when a sixteen-year-old's brain gets sleepy.

    In conclusion, high school should start at 8:30. The district is already paying for first period, so it might as
    well have us awake for it.
  - >-
    What is a grade supposed to measure? If it measures whether you know the material, then it shouldn't matter much
    whether you learned it by October 10th or October 24th. For this reason I believe students should be allowed to
    retake tests, as long as they have to earn the retake.

    Freshman year I got a 54 on the factoring test in Algebra. There were no retakes, so I did the logical thing and
    shoved it in my backpack. Why study for a test that's already over? Unfortunately the next unit was quadratics,
    which is basically factoring with extra steps, and I failed that too. A retake would have given me a reason to go
    back and fix the hole before more got piled on top of it. However, I have also seen retakes go wrong. My biology
    teacher allowed unlimited ones with the same questions, and people (including me) took the first try without
    studying just to see what was on it. She was grading until nine at night and we were memorizing that number four was
    C. So the teachers who say retakes encourage laziness aren't making it up.

    The best system I've had is in Mr. Novak's geometry class. You get one retake, with new problems, after you correct
    every mistake and come to one lunch session. It is annoying enough that studying the first time is the easier
    option. Only five or six people do it per test, and they're the ones who need it.

    People say there are no second chances in the real world, but you can retake the driving test and even the bar exam.
    The standard stays the same, and you come back when you can meet it. School tests should work that way too.
  - >-
    Last spring my friend Daniela got a zero on an essay because a website said it was "87% likely AI." I had sat next
    to her in the library for three afternoons while she wrote it. Schools should not punish students based on AI
    detectors.

    To begin with, even a small error rate adds up. Suppose a detector wrongly flags only one honest paper in a hundred.
    Our school has 1,200 students who each turn in around ten essays a year. That would be up to 120 false accusations
    annually. And the mistakes aren't spread evenly. A Stanford study found that detectors labeled more than half of a
    set of essays by non-native English speakers as machine written, apparently because they used common, predictable
    words. Daniela moved here from Colombia in seventh grade.

    Secondly, there is no way to check the accusation. With regular plagiarism, the teacher can put your paper next to
    the source and anyone can see that they match. A detector just gives a number. How do you argue with a number that
    doesn't come with reasons? Daniela now puts a few mistakes in on purpose, which is a strange thing to have learned
    in English class.

    This doesn't mean cheating isn't real. I know people who haven't written their own essay all year, and it makes me
    mad. But they run it through a second program to reword it, so the detector misses them anyway.

    Teachers would catch more by looking at drafts, having us write some things in class, or asking a student to explain
    his own third paragraph. That takes about two minutes and is very hard to fake.

    Overall, a detector score might be a reason to start a conversation, but it should never be the reason for a zero.
  - >-
    Shakespeare never expected a fourteen-year-old to read Macbeth silently at a kitchen table. About half his plays,
    including that one, weren't even printed until after he died. I think students should watch a Shakespeare play all
    the way through before they are asked to read it.

    The main reason is that a script leaves out most of the clues we use to understand people. When we read Romeo and
    Juliet in Year 9, going round the room one line each, I had no idea the Nurse was meant to be funny. I thought her
    long speech must contain important information and I highlighted all of it. Then we saw it performed, and I could
    see Lady Capulet desperately trying to get her to shut up. I still didn't know every word, but I knew that woman,
    because she is my aunt.

    Watching first also fixes the problem of speed. The play takes under three hours, but we spent nine weeks on it,
    stopping for every footnote. The whole tragedy depends on everything happening too fast for anybody to think. At our
    pace it seemed like they had ages to sort it out.

    My teacher's worry is that the first version you see gets stuck in your head, so you never form your own
    interpretation. There is something in this, since several people in my class wrote about guns in their exam. But you
    can't interpret a scene you don't understand, and what most of us really did was copy the interpretation from a
    revision website. Showing one key scene from a second production would prove there is more than one way to play it.

    Therefore, schools should put the performance first and the close reading second. It is much easier to care about a
    footnote once you care about the person speaking.
  - >-
    Everyone has been in that group. One person does the project, one person picks the font, and one person is somehow
    absent for two weeks. Then they all get the same grade. In my opinion, teachers should grade group projects
    individually.

    First, a shared grade puts the work on whoever cares the most. In eighth grade history we had to make a documentary
    on the Dust Bowl. I needed an A and my partners were fine with a C, and they knew that. All they had to do was wait.
    It was like a staring contest, and I blinked on Sunday night and made the whole thing. Their report cards now say
    they understand the Dust Bowl, which is false. Second, and I don't like admitting this, shared grades make people
    like me act badly too. On the next project a boy named Theo actually did write his part. It wasn't very good, so I
    secretly redid it. He found out during the presentation. He never got any feedback on his own writing, and I doubt
    he tried as hard the next time. If his section couldn't hurt my grade, I would have given him some tips and left it
    alone.

    Teachers argue that we'll have to work in teams at our jobs. That's true, but my mom works on a team and she still
    gets her own review and her own paycheck. They also say it's hard to know who did what. But we do everything in
    shared documents that show who typed each line, and they could ask each of us a couple of questions at the end. To
    conclude, group projects should get individual grades, with maybe ten percent for how well the parts fit together. I
    might even like my partners if I wasn't scared of them.
  - >-
    At 10:42 one morning my mother texted me, "WHY do you have a zero in Spanish??" I was in Spanish. I didn't have a
    zero; the teacher had created the assignment and not entered the scores yet. Online gradebooks are useful, but
    schools should update parents once a week instead of sending an alert for every grade.

    One problem with instant alerts is that they report noise as if it were news. In September, when there are only
    three grades in the book, one bad quiz can drop you from an A to a D, and two days later you're back. My dad says he
    doesn't check his retirement account daily because he'd panic and do something stupid. He checks my chemistry grade
    daily.

    A more serious problem is that we lose the chance to handle things ourselves. When my older sister failed a test,
    she had time to talk to the teacher and come home with a plan. My mom has usually emailed the teacher before I've
    seen which questions I missed. I will be in college in two years, where nobody gets an alert, and I have had almost
    no practice noticing my own problems.

    Of course, the old way had its flaws. A kid could skip homework for nine weeks and the parents wouldn't know until
    it was too late to fix. Some students really need someone watching. But a Friday summary would catch that kid in the
    first week, and it would leave the whole weekend to make up the work. It's hard to think of any academic emergency
    where finding out on Tuesday morning instead would change the outcome.

    For these reasons, our school should switch to weekly updates. Parents would get all of the same information, and we
    would get a few days to do something about it.
  - >-
    In November our town voted on whether to replace the high school's leaking roof. The measure failed by 112 votes.
    The six hundred people who sit next to the buckets were mostly not allowed to participate. I believe
    sixteen-year-olds should be able to vote in local elections.

    The most common objection is that teenagers have poor judgment. Sometimes we do. But psychologists distinguish
    between decisions made in the heat of the moment, especially around friends, and decisions made calmly with time to
    think. Laurence Steinberg's research suggests that the first kind keeps improving into our twenties, while the
    second is near adult level by sixteen. Voting is done alone, with weeks of notice. Driving involves split seconds
    and a car full of friends. We have somehow given sixteen-year-olds the wrong one.

    Furthermore, eighteen is an awkward age to begin. My brother turned eighteen, moved to a dorm in a city he knew
    nothing about, and missed the registration deadline. He's twenty-three now and has still never voted. At sixteen we
    live in a place we know, and we're taking a government class with a teacher who can show us the form. In Scotland's
    2014 referendum, sixteen- and seventeen-year-olds turned out at a higher rate than people aged eighteen to
    twenty-four.

    Others say we shouldn't vote on property taxes since we don't own property. But we got rid of property requirements
    a long time ago, and nobody suggests taking the ballot from an adult who lives with his parents.

    As for the fear that we'd copy our parents, plenty of adults copy their spouses, and anyone who has been to dinner
    at my house would not be worried.

    The local voting age should be sixteen. The roof might still have lost, but the candidates would at least have come
    to look at it.
  - >-
    Nobody wants to be the person who is in favor of shooting deer. I didn't when I started researching this topic. But
    I have come to think that our township should go ahead with the deer cull in Ridge Park.

    What convinced me was a fence. Ten years ago the park fenced off a small square of woods as an experiment, and our
    environmental science class went to see it. Inside, the young oaks and wildflowers are so thick you can't walk.
    Outside there are old trees, bare dirt and a thorny bush that deer won't eat. It's the same soil and the same rain.
    The forest outside is like a town with no children: it looks okay now, but when the old trees die there's nothing to
    replace them. Birds that nest near the ground have already lost their cover.

    Opponents say we should let nature take its course. The trouble is that we removed the wolves and cougars and then
    planted miles of delicious landscaping. The main predator left is the car. There were 140 deer collisions in the
    township last year, and many of those animals took hours to die. So deer are going to be killed by humans either
    way, and a trained sharpshooter is quicker than a minivan.

    I hoped birth control would be the answer. It has worked in some places, but mostly on islands or fenced campuses
    where new deer can't wander in. Does have to be found and treated repeatedly, and they go on eating for years
    afterward. Our park is open on three sides.

    In conclusion, the cull is the least bad option. The meat should go to the food bank, and the township should count
    seedlings each year to prove it's working. If it isn't, they should stop.
  - >-
    Some lawmakers in our state want to let sixteen-year-olds work until midnight on school nights, instead of stopping
    at ten. They say it gives teens more freedom. As a teen with an actual job, I think the ten o'clock limit should
    stay.

    I work at a sandwich shop, and I'm not against working. It has taught me how to show up on time and how to stay calm
    when a grown man is yelling about olives. But I learn all that by eight thirty. The last two hours would just be
    mopping, and they'd come straight out of my sleep, because school starts at the same time regardless. Over the
    summer I closed a lot, and "midnight" meant getting in bed at one.

    Supporters say nobody would be forced to take late shifts. I don't think they've ever been sixteen and had a
    manager. Mine is nice, but she is always short staffed, and she decides who gets hours. Right now when she asks me
    to stay I say "I legally can't," and that's the end of it, no hard feelings. If the law changes, I have to say "I
    don't want to," and next week the kid who said yes gets my Saturday.

    The strongest argument on the other side is that some families need the money. My coworker Luis helps with rent, and
    he'd take every late shift they offered. But two extra hours is about twenty-five dollars, and he is already close
    to failing first period. People without a diploma earn thousands less every year for the rest of their lives. The
    students who most need the paycheck are the ones who can least afford that trade.

    All in all, the limit should remain at ten. If shops can't find adults to close, they could try paying more for it.
  - >-
    When I was nine, I lost a library book about sharks under the seat of our car, along with six others. By the time we
    found them we owed thirty-one dollars. My mom didn't have it that month, and then she was embarrassed, and we did
    not go back for four years. Our public library should get rid of late fines.

    The purpose of a fine is to get books back on time, but it only works on a narrow group of people. For a well-off
    family, a quarter a day is too small to notice. For a family like mine was, it grows into a reason to avoid the
    building. Those shark books sat in our hallway for months, because returning them meant facing the desk. The fine
    was actually keeping the books away.

    Other cities have figured this out. After Chicago ended late fines in 2019, the library reported a big jump in
    returned books, and many people renewed cards they had stopped using. Some of that was probably a one-time clearing
    out of closets. Still, the empty shelves that critics predicted didn't happen.

    Some people feel that no fines means no responsibility, and that it's unfair to the next person on the waiting list.
    I agree there has to be a consequence. In most fine-free libraries, your card is frozen if something is very
    overdue, and it unfreezes the moment you bring it back. That pushes equally on rich and poor, and it asks for the
    thing the next reader really wants, which is the book. As for the lost income, fines make up less than one percent
    of our library's budget. In short, late fines should go. The library was trying to teach me to be punctual, and what
    I learned was to stay home.
  - >-
    Should shops be banned from selling energy drinks to under-16s? Most people in my year would say no, and a lot of
    them would be holding one while they said it. I think there should be a ban.

    Firstly, the dose is too big for a child. A large can has about 160 milligrams of caffeine. European food safety
    experts suggest a limit of roughly three milligrams per kilo of body weight a day for young people, so a
    twelve-year-old weighing forty kilos is over it with one can before registration. The label even says "not
    recommended for children." It seems odd that the company has to print that and the shop can then sell it to someone
    in a Year 7 blazer.

    Secondly, the drinks cause the problem they claim to solve. During my mocks I had one after school to revise, then
    couldn't sleep until two, so I needed another in the morning. I thought they were the only thing keeping me going.
    When I stopped at Easter I had a headache for four days, and after that I was less tired than I'd been all term. I
    was fifteen and had studied caffeine in biology, and I still didn't spot it.

    It could be argued that coffee has just as much caffeine and nobody is banning that. This is fair in theory. In
    practice coffee is hot, bitter and three pounds, so children don't down it at the bus stop. Laws should deal with
    what's really happening. It's also true that some kids will get older siblings to buy cans, but not many siblings
    will do that every day at 8am, and the daily habit is what matters.

    To conclude, energy drinks should have an age limit. Most big supermarkets already have one, so the law would only
    make the corner shop match.
  - >-
    Two people are arrested on the same night for the same crime, and the judge sets bail at $1,000 for both. One calls
    his dad and is home for breakfast. The other stays in jail for six weeks. Neither has been convicted of anything,
    and the only difference between them is money. Cash bail should be abolished for nonviolent charges.

    The first reason is that waiting in jail is already a punishment. Most hourly jobs won't survive even a week of
    absence, and the rent is still due. Kalief Browder was sixteen when he was accused of stealing a backpack, and his
    family couldn't raise $3,000. He ended up spending three years on Rikers Island before the case was dropped. His
    story is extreme, but the pressure is ordinary. If a prosecutor says you can plead guilty and leave today, or claim
    innocence and stay until March, many innocent people will plead guilty.

    Defenders of bail say it makes people come back to court. That is a legitimate goal, since victims deserve to see a
    case finished. But many people who miss court aren't fleeing. They forgot, or had no ride. When New York City tested
    text message reminders for summonses, missed appearances fell by about a fifth. My dentist worked this out without
    locking anybody up.

    What about people who are truly dangerous? Cash bail is bad at that too, because a dangerous person with money walks
    right out. If someone is a threat, the prosecutor should have to show it at a hearing, and then he should be held
    regardless of his bank account. New Jersey moved to roughly this system in 2017, and its pretrial jail population
    dropped sharply without the crime wave opponents expected. Ultimately, whether you wait for trial at home should
    depend on the risk you pose. Cash bail measures something else.
