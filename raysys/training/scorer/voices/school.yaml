# Model-written text in one voice: sentences of formula, by the move that they make, and then reasoned essays.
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
