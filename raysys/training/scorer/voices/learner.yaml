# Model-written text in one voice: sentences of formula, by the move that they make; whole shells; reasoned essays.
# {topic} stands for a noun phrase that names the subject, and {stance} for a clause that takes a position on it.
formula:
  opening:
    - Nowadays, {topic} is become very hot topic in all over the world.
    - With the develop of society, peoples have more and more different idea.
    - Every coin have two side, and this question also is same.
    - In this days many person is discussing about {topic}.
    - Since long time ago, human always must to make choice.
    - When I saw this question, I was thinking very long time.
    - As we all known, {topic} play a important role in our daily life.
    - In my country and also in other country, this matter make many argument.
    - Is {topic} good thing or bad thing?
    - Different people has different mind because they grow in different place.
    - Today I want explain you my opinion about {topic}.
    - The life is full of problems which is not easy for answer.
    - Recently it has a big discussion in the society on {topic}.
    - Somebody is agree, somebody is not agree, and they cannot finish to talk.
    - Since the human started to live together in villages, they never stopped to ask what is the correct way,
      and today the turn has arrived to {topic}.
    - In my country we say that the pot which is covered boils over, so it is better we open the cover and
      talk.
    - With the society marching forward day by day, {topic} has walked into the eyesight of thousands of households.
    - It is not a secret for nobody that we are living in a epoch full of changes and of questions.
    - Respected reader, kindly allow me few minutes of your precious time for throwing some light on this burning
      matter.
    - If you put five persons in one taxi and ask them about {topic}, you will come out with six opinions.
    - Some of them clap the hands, some shake the head, and the rest is waiting to see who will win.
    - When I saw this question at first, I thought it is easy, but the more I looked, the more it became deep.
    - Who among us did not lie awake at least one night, thinking about {topic}?
    - Our life is like a big railway station where many trains are leaving and nobody explains us which one
      to take.
    - And so the discussion continues from the breakfast until the dinner, without that anybody gets tired.
    - The theme of {topic} makes flow a lot of ink since many years.
    - Before all, it is convenient to ask ourselves from where comes this problem and to where it is going.
    - Ladies and gentlemen, the court is open, and today on the chair of the accused is sitting {topic}.
    - Nowadays there exist many actual problems, and this one occupies among them not the last place.
    - Long time ago people did not worry for such things, because they were busy with other things.
    - But the wheel of the time has turned, and what was yesterday a whisper is today a drum in the market
      square.
    - '{Topic} is one knife, it can cut the bread and it can cut the finger also.'
    - How is it with you, have you ever stopped your feet and considered about it?
    - I am only a simple student and my English is not so rich, however my heart has many things to say.
    - There is a old picture in which two men point to the same number, and one shouts six while other shouts
      nine.
    - The same situation we can observe when the conversation touches {topic}.
    - Hardly a week goes by in which not somebody brings this question again on the table.
    - As a river does not ask permission before it enters the field, likewise {topic} has entered in our daily
      lives.
    - It has divided the whole mankind in two camps, and each camp is having its own flag and its own song.
    - Every generation receives one difficult homework from the history, and ours is called {topic}.
    - These days, whether in the capital or in the far countryside, the air is smelling of one same controversy.
    - To cook a good opinion we need three ingredients, which are patience, honesty and a little of salt.
    - Last evening while we were drinking tea, somebody mentioned {topic}, and the tea became cold before we
      finished arguing.
    - This made me so curious that I decided to take my pen and go until the bottom.
    - Much has been said and more has been written, yet the knot remains tight like in the first day.
    - Dear friend, you asked what I am thinking about {topic}, and sorry that my answer comes so late.
    - From far away every mountain looks smooth, and only who climbs it knows about the stones.
    - It would not be wrong if we say that {topic} became a inseparable piece of the globalizing world.
    - Let us suppose a visitor from the moon lands in our street and listens what the people are quarrelling
      about.
    - He would be surprised that so short a question can have so long a tail.
    - First of all I want to thank for this interesting question, which is concerning to small and big.
    - There are matters that knock the door politely, and there are matters like {topic} that come by the window.
    - Spring goes and autumn comes, the children become parents, but certain doubts never get white hair.
    - In mathematics each exercise has its solution at the back of the book; unfortunately the life has no
      such page.
    - Recently, the voices around {topic} are getting hot more and more.
    - The match has already begun, the stadium is full, and both teams believe the referee is against them.
    - Our elders did not have big libraries, but they knew that a question is a guest and you must give him
      a chair.
    - What is it exactly, for whom it serves, and why everybody becomes red in the face when it is mentioned?
    - Before the doctor writes any prescription he must examine the patient from head to foot, and I will do
      same with {topic}.
  thesis:
    - In my opinion, I am agree that {stance}.
    - According to me, {stance}, and I have three reason for this.
    - I will explain my thinking in the follow paragraphs.
    - For me is clear that {stance} because is useful, convenient and meaningful.
    - My reasons is about the person, the family and the society.
    - If I must to choose, I will choose that {stance}.
    - I am strongly support this idea by below reasons.
    - From my view of point, {stance} without no doubt.
    - There have many reason for my choose, but I only tell the most importants.
    - I stand on the side who say {stance}.
    - If you ask to me, I raise my both hands for the idea that {stance}.
    - After turning the matter on all its faces, I am arrived to the conviction that {stance}.
    - My humble self is of the firm view that {stance}, and the forthcoming paragraphs shall do the needful.
    - I have three reasons in my pocket and I will take them out one after one.
    - As for me, I don't like to sit on the wall, so I jump down and say that {stance}.
    - '{Stance}, this is my position and I am not shy of it.'
    - In a first time we will see the arguments, and in a second time we will see what follows from them.
    - My head and my heart are seldom agree, but this time they both tell me {stance}.
    - Like a lawyer of a innocent client, I shall now call my witnesses to prove that {stance}.
    - Although there is no perfect answer, if I must choose, I want to stand in the side which says {stance}.
    - Please walk with me a little, and at the end of the road you will be seeing what I see.
    - According to me {stance}, for motives that are so much personal as general.
    - My opinion stands like a stool on three legs, and below I will show that no leg is broken.
    - So I put the two ideas on the scale, and the heavier plate was that {stance}.
    - I hold the meaning, that {stance}, what I would like in the following to explain.
    - Maybe I am young for judging {topic}, but even a small bird knows on which branch he wants to sit.
    - The compass of my conscience is pointing only one direction, namely {stance}.
    - This writing will peel the problem as an onion, layer by layer, until the truth is remaining.
    - Frankly speaking, I belong to the first group, and my whys are as below.
    - Not going around the bush, I declare from now that {stance}.
    - Before I was thinking opposite, but now I am hundred percent sure {stance}.
    - The diagnosis is not difficult, and whoever reads the symptoms will accept that {stance}.
    - I will look at it with the eye of the person, then with the eye of the family, and lastly with the eye
      of the nation.
    - Hence my vote, if anybody is counting, goes to the sentence that {stance}.
    - About {topic} I have a clear idea, and it did not fall from the sky but grew slowly from two roots.
  reason:
    - First of all, it can bring us many benefit.
    - At first, {topic} have big influence to our life.
    - The one reason is that it make the things more easier.
    - In the first, everybody want to have a good future.
    - Secondly, {stance} because it is good for develop ourself.
    - On second place, we can get many experiences and knowledges.
    - Other reason is {topic} can to change the mind of people.
    - What is more, it let us feel comfortable and no worry.
    - Besides of that, {topic} is relate with the happiness.
    - Also is important for the progress of the country.
    - Next point, we can avoid a lot of trouble by this way.
    - Moreover, the most of people is thinking {stance}.
    - Thirdly, it is very necessary for the modern people.
    - One more thing what I want say is {topic} give us new chance.
    - In addition, this is depend of our responsibility.
    - Last but not the least, {topic} is effect on next generation.
    - The most biggest reason is it have a deep meaning.
    - Finally, the situation will be improve if {stance}.
    - The first brick of my wall is that a good choice brings good results.
    - To start the ball, {topic} has a big influence on the things that it touches.
    - In first place, we must not forget the human factor, which is present wherever there are humans.
    - My second witness is the experience, an old lady who has never told a lie.
    - What's more, from the angle of long run, the benefits are far more bigger than we can imagine.
    - Another motive for which {stance} is that it simply goes with the logic.
    - Then comes the question of the future, because all of us are going to there.
    - Last but not the least, it is matter of values, and values are very valuable.
    - The reason which jumps first to the eyes is that everything is tied with everything.
    - Let us now leave the roots and climb to the trunk, where a still thicker argument is waiting.
    - On the level of the individual, {topic} helps to each one to know where he is standing.
    - Secondly, one should keep in the mind that small things become big things when time passes.
    - Also there is the point of balance, without it even the strongest man falls down.
    - I think {stance} because, number one, it is suitable for many kind of situation.
    - Apart of this, our ancestors would have said the same if somebody had asked them.
    - Now I add the second spoon to the soup, and this spoon is the responsibility.
    - A further not to be underestimated aspect is the effect on the general whole.
    - The next station of our journey has the name of common sense.
    - Besides, {topic} opens doors, and behind of these doors there are usually other doors.
    - Why I believe so strongly that {stance}? Mainly because the alternative is not so good.
    - Coming to the other side of the ledger, the gains are manifold and the losses are only few-fold.
    - For one thing, it can make our life become more colorful and our mind become more wide.
    - But the mother of all reasons is that people need what is necessary for them.
    - It is also worth to underline that the world is changing and we cannot stay in the same chair.
    - Third, the way we treat {topic} shows what type of persons we are inside.
    - In the second half of the game, my team attacks with a fresh player, which is the practical side.
    - If the first argument was silver, then this one is gold, since it concerns to the happiness.
    - One more cause is hiding under the carpet, and it is the habit.
    - To begin from the beginning, no thing can grow if its foundation was not put properly.
    - Equally, the harmony of the group is depending on that everybody does the right thing about {topic}.
    - There is, moreover, a moral dimension, about which one cannot keep silence.
    - Firstable, it saves us from many troubles that otherwise we would have them.
    - And if this is not enough for you, think about the ones who will come after us.
    - The most heavy stone in my basket is that {topic} brings a development in different fields.
    - At the same time, we have to regard the quality and not only the quantity.
    - Another symptom which the careful eye discovers is that problems don't go away by themself.
    - Not only that, it is also teaching us lessons which are useful in each and every walk of life.
    - Passing to the psychological plane, a person feels better when the things are going well.
    - My initial ground for saying {stance} is the simple law of cause and consequence.
    - Next, time is a thing that does not come back, so it should be counted as a reason too.
    - From other hand, there is the trust, which arrives by foot and leaves by horse.
    - What pushes me most toward this side is that it was tested by the life itself.
    - Two plus two makes four, and in the same manner effort plus direction makes progress.
    - As a second thread in this carpet, I would mention how {topic} connects the yesterday with the tomorrow.
    - We should besides consider the opportunity, as it is not ringing the bell two times.
    - Above of all, every person has a wish to be in better condition than before.
    - The other key on my ring is smaller, but it opens the room of the understanding.
    - I come now to my favourite argument, that is, the advantages of {topic} cannot be separated from its
      importance.
    - Furthermore the circumstances of today are demanding it with a loud voice.
    - A last consideration, and then I leave you in peace, regards the order that must be in all things.
  support:
    - If we do like this, our life will more and more better.
    - Nobody can not deny this true.
    - '{Topic} is not only important but also it is very significant.'
    - It help us in many way, in this way and in another ways too.
    - That is why we must pay attention on {topic}.
    - When people feels good, they can do the good things.
    - In other word, the good result is come from the good decision.
    - Without think about {topic}, we cannot go to forward.
    - This is very common sense and everyone are knowing it.
    - Maybe now we don't see, but in future we will see.
    - So it is easy for understand why {stance}.
    - Small thing can became big thing after the time pass.
    - No matter young or old, all the people is touched by {topic}.
    - I cannot explain all by my words, but my heart know it.
    - Otherwise we will regret and it will too late.
    - The more we know {topic}, the more we can understand it good.
    - It have many advantage, such as helpful, useful and so on.
    - Day by day this point is getting more serious.
    - By this reason, {topic} is deserve our careful.
    - How we can live well if we ignore such thing?
    - The society is made by people, so what is for people is for society.
    - There are too much informations about {topic} which show the same.
    - Then we can reach to our goal and have a colorful life.
    - It is like the water for the fish.
    - This situation is prove that {stance}.
    - Everything have a cause and also have a result.
    - And when this happens, other things also begin to happen, which nobody was expecting them.
    - It is like the salt, you don't see it in the food but you notice at once when it is missing.
    - So the more we pay attention to {topic}, the more attention it receives from us.
    - This is true for the rich and for the poor, for the tall and for the short.
    - They think it is a small thing, but a small hole also can sink the boat.
    - Then slowly slowly the result comes out, and everyone says that he knew it from the start.
    - That is to say, if the beginning is correct, the middle will have more chance to be correct too.
    - Without it we would be as a letter without address, travelling much and arriving nowhere.
    - In other words, {topic} is not only itself, but also all what comes together with it.
    - Only in this way can we harvest a more brilliant outcome and avoid to walk the curved road.
    - Nobody can deny this, except the persons who deny everything.
    - One thing pulls the second, the second pulls the third, and before the evening the whole chain is moving.
    - It goes without telling that the same is having far-reaching repercussions on all and sundry.
    - Because of that, who understands it early is walking in front, and who understands late is eating the
      dust.
    - Of course it depends of the case, but in the majority of cases the case is like this.
    - And this is precisely why {stance}, and not the contrary.
    - We can feel it in the morning when we go out and again in the night when we return.
    - The effect is maybe not visible with naked eye, nevertheless it is working under the ground like a root.
    - If we close our eyes in front of {topic}, it will not disappear, only we will hit the furniture.
    - It gives to the people a certain something that is difficult to name but easy to miss.
    - Such a attitude leads to positive consequences, and these consequences lead in their turn to improvements.
    - For this, it is not sufficient to want, it is needed also to do.
    - There are many proofs for it, so many that my paper is too short to write them.
    - Drop by drop it becomes a lake, as the old people of my region like to repeat.
    - So a person who has it is different from a person who has not, and the difference is quite big.
    - This we can see in all spheres of activity, beginning from the simplest and finishing with the most complicated.
    - When {topic} is handled with wise hands it is a medicine, and when with careless hands it is a headache.
    - They will become more mature, more complete and more ready for whatever is coming.
    - But how can a house stand, if each wall wants to go to a different side?
    - It is not question of luck; it is question of doing the suitable thing in the suitable moment.
    - Thanks to it, what was difficult turns less difficult, and what was easy stays easy.
    - Thus the circle closes itself, and we find again that {stance}.
    - If everybody thinks that somebody else will carry the water, at night the jar is empty.
    - I mean, there is a outside part and a inside part, and the inside part is more deep.
    - And it doesn't stop there, since every benefit has brothers and cousins who come to visit afterwards.
    - The one who ignores {topic} today will have to greet it tomorrow with a lower head.
    - This fact speaks by itself, therefore I will not interrupt it.
    - As time goes by, its function will be more and more obvious, and its meaning will be more and more profound.
    - We cannot clap with one hand only, and here also the two hands are required.
    - Then the mind gets calm, and a calm mind can take decisions of a better quality.
    - It touches the person, the person touches his neighbour, and like this it arrives until the end of the
      country.
    - Hereby plays naturally also the respective situation a big role.
    - All this shows that behind {topic} there is much more than in front of it.
    - Even a child of five years can catch this point, if it is explained him nicely.
    - Otherwise we are just pouring water in a basket and wondering why our feet are wet.
    - So it is important, and being important, it should not be treated as unimportant.
    - Some feel it sooner and some later, but at the end the rain falls on every roof.
    - That's why the smart societies always kept one eye on it and the other eye on the horizon.
    - The point is not how much, the point is how, and also sometimes when.
    - It makes a kind of bridge between what we are and what we could be if we were better.
    - Whoever has tasted this once does not need any more explanation about {topic}.
    - And the contrary is also valid, because when it goes down, many things go down with it.
    - These elements, taken in their ensemble, form a totality which one cannot neglect.
    - Little by little it enters to the character, and from the character it passes to the destiny.
    - If it was not so, why so many people would be saying that {stance}?
    - We may compare it to the spine, which stays behind and yet keeps the whole body straight.
    - This brings a lot of merits to us, such as various advantages and so on.
    - You cannot hide the sun with a sieve, and you cannot hide this truth neither.
    - Once the first button is wrongly closed, all the other buttons will follow the mistake.
    - So {topic} works as a mirror, where each one finds the face that he brought.
    - They don't realize it in that moment, but after some years they look back and say thank you.
    - It needs time, it needs care, and mostly it needs that we don't give up in the half of the way.
    - By this reason the situation improves, first in a small scale and later in a general scale.
    - What I am trying to say with my poor words is that it really matters very much.
    - Each step makes the next step shorter, though the road itself is keeping the same length.
    - And a community that has digested {topic} well will sleep without pain in the stomach.
    - Here the numbers are not necessary, because the heart has its own calculator.
    - The same rule was valid one thousand years before and it will be valid one thousand years after.
    - Then there is no more confusion, as everyone knows his place and every place knows its person.
    - It may look like a detail, however the big things are all made from details.
    - Needless to mention, a stitch given in time is saving the other nine stitches.
    - Seen from this window, the idea that {stance} looks even more natural.
    - This creates an atmosphere, and in a good atmosphere it is possible to breathe.
    - We lose nothing by trying, while by not trying we lose the thing we could have tried.
    - But it must come from inside, like the chicken from the egg, not from outside like the omelette.
    - So the influence is direct in some occasions and indirect in the remaining ones.
    - People who are serious about {topic} usually obtain serious results, and the others obtain the other
      results.
    - It is a seed today, a shadow tomorrow, and after tomorrow somebody is eating fruit without knowing who
      planted.
    - And who pays the bill at the end, if not we ourselves?
    - To say it more simple, good makes more good and bad makes more bad.
    - This cannot be learned from the dictionary, one has to pass it through his own skin.
    - In such conditions a human can open his potential and bring it to a new level.
    - They go together like the needle and the thread, where one passes the other must pass.
    - Accordingly, any change in {topic} is sending waves to shores that never heard its name.
    - If we multiply this by all the days of the year, we get a really surprising amount.
    - It is neither too early nor too late for it, which means the time is just now.
    - Still water gets a bad smell, and the same occurs to a thinking that never moves.
    - Then we will not need to regret, and not regretting is already half of the success.
    - The deeper we dig in this place, the more clear comes the water that {stance}.
    - That is the nature of the things, and against the nature it is useless to make complaint.
    - It supports us when we are weak and it corrects us when we are too much strong.
    - And so, what seemed a private affair of few people reveals to be the affair of everybody.
    - A rope is made of thin hairs, each one is nothing, but together they can hold a buffalo.
    - This aspect of {topic} has many sub-aspects, and each of them would deserve a composition apart.
    - We should think it not as a burden on the back but as a shoe on the foot.
    - Because where there is a need there is a demand, and where there is a demand something should be done.
    - It can be said that it is a so-called invisible treasure, I think.
    - Sooner or later the mask falls, and then it is seen who was prepared and who was only talking.
    - So, far from being a decoration, {topic} is the nail on which the whole picture is hanging.
    - Their horizon gets larger, and with a larger horizon they can see more far.
    - I don't say it solves everything, I only say that it solves the part which it solves.
    - This is felt especially in those moments when it is most noticeable.
    - And like the bicycle, it stays up only as long as somebody continues to push the pedals.
    - If the source is clean the stream is clean, no need to wash every stone separately.
    - From here it follows, almost without our help, that {stance}.
    - It has been so in the time of our grandfathers, only they called it with another name.
    - Many doors which looked locked were in the reality just waiting for a push.
    - Then the confidence is born, and the confidence gives birth to the motivation, and the family keeps growing.
    - To leave {topic} for later is like to start digging the well when you are already thirsty.
    - These outcomes are not only beneficial but also helpful, and in addition they are of use.
    - But for seeing that, one must take off the glasses of the prejudice and clean them well.
    - It does not make noise, since the full vessel is always more silent than the empty.
    - We are all in one same canoe, so the wet side is everybody's side.
    - As a result the whole system runs smooth, like a machine after somebody gave it oil.
    - And whatever name we put to {topic}, its weight on the shoulder remains equal.
    - The cheap way comes out expensive, and the long way often comes out short.
    - This alone would be sufficient, even if I had forgotten all my other arguments at home.
    - So we receive according to what we put, not one gram more and not one gram less.
    - It changes the manner we look, and when the looking is changed, the thing looked is changed also.
    - In this sense, and in several other senses too, {topic} deserves the place which belongs to it.
  example:
    - For example, my friend had same problem last year and now he is very success.
    - Take me as a example, before I didn't cared about {topic}, but now I care.
    - In my country we have old saying, no pain no gain.
    - A research of famous university show that 80% people believe {stance}.
    - When I was child, my grandmother always tell me to choose the right road.
    - Edison was fail one thousand times but he never give up.
    - I have read in newspaper one article of {topic}, and it say same like me.
    - My uncle didn't listened this advice, and after he was very regret.
    - According a survey, more than half of citizen is worry for {topic}.
    - Two year ago I have a experience that teached me this lesson.
    - As a wise man said, where has a will, there has a way.
    - My teacher, who is very knowledge person, also told that {stance}.
    - For instant, two classmate of mine chose different way, and only one is happy now.
    - Many expert was studied {topic} during ten years and found it is true.
    - Steve Jobs is good example because he did what he believe.
    - When I came to here first time, I saw this by my own eyes.
    - One day my neighbor talk with me about {topic} and I was so surprising.
    - Confucius also teach us that we should to think before act.
    - The statistic says the number is increase three times than before.
    - In my hometown, one family changed their idea on {topic} and all became fine.
    - My grandmother, who never went out from her village, had a answer for {topic} and for everything else.
    - She was cleaning the lentils, and without lifting the eyes she told me that the hurry has no blessing.
    - At that time I didn't catch her meaning, but now it rings in my ear every day.
    - Take the case of my cousin, who used to laugh whenever somebody spoke about {topic}.
    - Then one day the life gave him a slap, and since that day he is a totally other man.
    - Now he is respected by the whole neighbourhood, and mothers show him with the finger to their sons.
    - A research made in a famous foreign university found that 78 percent of the asked people feel {stance}.
    - The remaining ones, according to the professors, had not understood well the question.
    - They divided the volunteers in two groups, and after six months the first group was better in all the
      aspects.
    - There was once a farmer who pulled his young plants upward because he wanted to help them grow.
    - Next morning he found the field all yellow, and he sat down and understood his error.
    - Is it not exactly what we are doing with {topic}?
    - As Confucius has said, or maybe one of his pupils, the man who moves a mountain begins from the small
      stones.
    - The bamboo shows nothing during four years, and in the fifth it goes up higher than the roof.
    - I remember two brothers in our street, who ate from the same plate but chose different ways.
    - The elder took {topic} seriously, whereas the younger said always tomorrow, tomorrow.
    - Ten years after, I don't need to tell you which of them was smiling.
    - Imagine a captain who has a beautiful ship and strong sailors but he forgot the map in the port.
    - He can shout all the orders he wants, the sea will not become more small.
    - Einstein once told that we cannot repair a problem with the same head which made it, and this fits to
      {topic} perfectly.
    - When I was in the age of twelve, I had to face a difficult situation whose details are too long to tell.
    - I cried for two days, and on the third I washed my face and tried in another way.
    - And it worked, to the big surprise of my relatives and of myself.
    - This small episode taught me better than hundred books that {stance}.
    - A king called his three ministers and asked them what is the heaviest thing in the kingdom.
    - The first said iron, the second said gold, but the third, who was the oldest, said a wrong decision.
    - So the king gave him a horse and half of the garden.
    - Last month a well-known newspaper published a graph about {topic}, and the line was going clearly up.
    - Look at the ants, they have no diploma, and still each one knows what to carry and where.
    - My former teacher, a thin man with a thick voice, wrote one day a single dot on the blackboard.
    - We all said that we see a dot, and he asked sadly why nobody sees the rest of the board.
    - In a certain country, which name I forgot, they paid attention to {topic} and in one generation everything
      flourished.
    - Their neighbours did not do it, and until today they are looking over the fence.
    - A tailor of my town measures seven times before he cuts, although the clients are complaining.
    - She did not have any special talent, she only continued when the others went home.
    - Once I asked to an old fisherman his view on {topic}, and he just pointed at the water.
    - I waited that he says something more, but that was the entire answer, and it was enough.
    - Statistics reveal that eight out of every ten experts are agreeing with the other seven.
    - The frog who lives in the well believes the sky is round and small like a plate.
    - Only when a turtle told him about the ocean, he felt shame of his opinion.
    - Many of us are that frog when it comes to {topic}.
    - For instance Edison failed so many times, but he did not throw the towel, and the rest is history.
    - If he was alive among us, surely he would be the first to sign that {stance}.
    - A friend of my aunt, let us call her Madam X, passed through this very experience.
    - At the start everybody told her she is crazy, and even her husband was looking to the floor.
    - Today the same people are standing in queue to ask her advices.
    - Think about an orchestra in which the drum decides to play his own song.
    - The public will not say the drum was bad, they will say the concert was bad.
    - I made myself a little survey between my classmates about {topic}, and nearly all answered like me.
    - It is told that a father gave to his sons a bundle of sticks and ordered them to break it.
    - They tried until their faces got purple, and then he untied the string and smiled.
    - In chess, the beginner looks at the piece, but the master looks at the empty squares.
    - A great poet of my nation wrote that the night is long only for who has no lamp.
    - He was not speaking of {topic}, of course, but the words sit on it like a tailored coat.
    - One winter our roof had a tiny leak, and my father said it can wait.
    - By the spring we were sleeping with buckets, and nobody was saying any more that it can wait.
    - Scientists followed three thousand families for twenty years, and their final report confirms {stance}.
    - The difference was so large that they checked the calculation two times.
    - Let's say there is person A and person B, and only A is caring about {topic}.
    - A will go forward step by step, meanwhile B will stay in the same place and blame the weather.
    - An old man and his boy were going to the market with a donkey, and every passenger gave them a different
      advice.
    - Finally they carried the donkey on their backs, and still the people criticized.
    - Our coach always shouted that the game is won on Tuesday, not on Sunday.
    - We hated this phrase, until we lifted the cup and saw he had reason.
    - History is full with empires that neglected {topic}, and where are they now?
    - Only some broken columns are left, with goats walking between.
    - My mother never uses a recipe, but she knows that if the fire is too high the rice will be burned below
      and raw above.
    - Just so it is with {topic}, which also wants its correct fire.
    - A wise man was asked which is the best day to begin, and he replied yesterday.
    - On a long bus trip I sat near a stranger who had lost everything and gained it again.
    - Before getting down, he pressed my hand and said, my child, never forget that {stance}.
    - I never saw him again and I don't know even his name.
    - According to a international organization, the level has increased by forty percent in the places where
      it was applied.
    - Such figures are not falling from the trees, they are made by serious people with white coats.
    - The woodcutter was too busy for sharpening his axe, so each day he worked more and cut less.
    - Consider the butterfly, which must fight with the cocoon alone or its wings will stay soft.
    - My own uncle is a living proof, since {topic} turned his life by one hundred eighty degrees.
    - He doesn't like to talk about it, but we can read all in his eyes.
    - Aristotle, the famous thinker of the antiquity, teaches that the virtue is living in the middle floor.
    - Six blind men touched an elephant, and each went home with a different animal in the head.
    - I once watched a documentary on {topic}, and though I missed the beginning, the ending convinced me completely.
    - The specialist who appeared there had thirty years of experience and a very calm voice.
    - There is a tale about a man who searched his key under the lamp because there the light was better.
    - We laugh at him, but honestly, who of us has not done similar?
    - In the bazaar two sellers had the same melons, yet one was finishing by noon and the other never.
    - When they asked his secret, he said there is no secret, and that was the secret.
    - My senior at the club was worrying about {topic} so much that she could not eat.
    - Then she changed her way of thinking, and from the next week all went smoothly.
    - A potter told me that the clay remembers every finger, also the fingers you regret.
    - Suppose you plant one tree near the river and its twin in the sand.
    - After some seasons, you will not need a professor to explain you that {stance}.
    - The geese fly in the shape of a letter, and when the leader is tired another one takes the wind.
    - If even the birds could organize this, what excuse remains for us?
    - A successful businessman confessed in an interview that he owes ninety percent of everything to his attitude
      toward {topic}.
    - The journalist wanted more details, but he only repeated the same sentence more slowly.
    - When I learned to swim, I drank half of the lake before I trusted the water.
    - Our neighbour built his house in one month, very proud, and the first storm visited him without invitation.
    - As the proverb of my homeland goes, the camel does not see his own hump.
    - Something comparable happened in my sister's office, where nobody wanted to hear about {topic} until
      it was late.
    - They made a meeting, then a meeting about the meeting, and at last they did what she had proposed in
      the first minute.
  objection:
    - In the other hand, some people is not agree with me.
    - Although {topic} has some weak point, but it is not so big.
    - Of course nothing are perfect in this world.
    - Someone may says it is not true that {stance}.
    - I am respect their opinion, however they only look one side.
    - Their idea sound reasonable, but in really it is not.
    - Even there is many doubt about {topic}, I don't change my mind.
    - But the advantages is more heavy than the disadvantages.
    - If they think more deeper, they will know {stance}.
    - Despite of this problem, we can find some way for solve it.
    - Of course, there are some peoples who will jump from the chair and say I am wrong.
    - They claim that {topic} has also a dark face, and that I am showing only the washed one.
    - I respect them like my own uncles, but respect is one thing and agreement is other thing.
    - Admittedly, no rose is coming without thorns, but we don't burn the garden for that.
    - Certain persons doubt that {stance}, mostly because they did not think about it enough long.
    - Their argument is like a drum, loud from outside and empty from inside.
    - Now the lawyer of the opposite party stands up and says that things are not so simple.
    - It is true in a part, however this part is smaller than the other part.
    - One could here throw in, that every case is different and one may not generalize.
    - But if we wait until all the doubts are finished, we will wait with a long white beard.
    - To be fair, I myself had some nights when {topic} seemed to me the other way round.
    - Then the morning came and those thoughts melted as the snow on the stove.
    - Naysayers may opine that the demerits are outnumbering, but the said notion does not hold any water.
    - They are looking at one tree so closely that the forest has gone home.
    - Somebody will ask me, and what if you are mistaken about {topic}?
    - To him I answer that who never risks to be mistaken never crosses the street.
    - Even the moon has spots, and still everybody prefers it to the darkness.
    - Although the opposite voice sounds reasonable at the first hearing, it cannot stand the careful knocking.
    - My best friend, for example, refuses that {stance}, and we have broken many evenings on it.
    - She has her reasons, I suppose, but she never could make them enter in my head.
    - Yes, there will be difficulties, I am not selling you a paradise.
    - Such worries are natural in front of {topic}, as the dog barks to every new visitor.
    - Every medicine has a paper with side effects, and yet the sick man swallows it.
    - The other team also scored one goal, I admit, but the final result is three to one.
    - It is objected frequently that this is beautiful in the theory and lame in the practice.
    - Nevertheless an exception is only an exception, it cannot sit on the throne of the rule.
    - I can understand the feeling of those who think differently on {topic}, so it is painful for me to disagree.
    - Who cannot dance says that the floor is not straight.
    - And even if we gift them this point, all my other points are remaining on their feet.
    - Others prefer to leave all as it is, saying better the known bad than the unknown good.
    - These critics forget a small detail, which is the reality.
    - Five fingers are not equal, so naturally not everyone will accept that {stance}.
    - I listened their side with both ears, and I found much smoke but very few meat.
    - Perhaps in some other world they would be right, only we are not living there.
    - So the counter opinion, after being weighed, finally helps my opinion more than it hurts.
  closing:
    - In a word, I am believe that {stance}.
    - To sum up, this are the reasons why I think so.
    - For conclusion, {topic} is very important to all of we.
    - I hope in future everybody can understand this.
    - Let's we work together for make a beautiful tomorrow.
    - Base on the above mention, {stance}.
    - Thank you for read my essay and sorry for my mistake.
    - Only by this way the world can be more harmony.
    - At the end, each person should to think serious about {topic}.
    - This is my opinion, and how about you?
    - As I told before, {stance}, and I will keep this idea forever.
    - If we try our best, the bright future is wait for us.
    - So I suggest to everyone don't forget {topic}.
    - All in all, the good choice bring the good life.
    - To put all in a nutshell, the above reasons have proved the above opinion, so {stance}.
    - Now the soup is ready, and I hope the reader finds it not too salty.
    - Thus our train arrives to the last station, and the name written there is that {stance}.
    - Let us join the hands, young and old, so that the tomorrow will not be ashamed of us.
    - The witnesses have spoken, and I leave the verdict about {topic} to your honest conscience.
    - By way of conclusion, I maintain what I said in the introduction, but now with more force.
    - If each person sweeps in front of his own door, the whole street will shine.
    - I deeply believe that so long as we treat {topic} correctly, a splendid future is waving to us not far
      away.
    - My paper is finishing, but the question will continue to walk without me.
    - Summing up all aforesaid, it is possible to make a conclusion that {stance}.
    - And if my grandmother could read these lines, she would nod and go back to her kitchen.
    - It is high time that the concerned persons wake up and take the necessary steps at the earliest.
    - Forgive my mistakes of language, and please look to the meaning which is behind them.
    - So the scale has stopped moving, and it shows without any trembling that {stance}.
    - The ball is now in our field, and the clock is not our friend.
    - From now on, I want to live my days while keeping {topic} in a corner of my heart.
    - We have turned around the mountain and seen it from all sides, and it is still the same mountain.
    - In definitive, there is no worse blind than the one who doesn't want to see.
    - All the rivers of my essay are falling in one sea, which is that {stance}.
    - Will our grandchildren thank us or blame us? Only the time has this information.
    - That is all what I wanted to say, and I feel lighter after saying it.
    - Taken everything together, lets itself say that {topic} will occupy us still a long time.
    - A word is enough for the wise, and I have already given many.
    - Therefore I sign below with a quiet hand that {stance}.
    - May the coming years bring more light to this subject and more patience to those who discuss it.
    - 'The prescription is simple: a spoon of thinking, two spoons of action, every day after meals.'
    - Whether you agree or no, at least you will not pass by {topic} again without greeting.
    - I started with a doubt and I finish with a certainty, so the trip was not for nothing.
    - Then, and only then, we can say with a high forehead that we did our part.
    - For these reasons, and for others that I keep for next time, {stance}.
    - The dogs may bark as they like, the caravan knows its road.
    - So, dear friend, this is my answer, and write me soon if yours is different.
    - What had to be demonstrated about {topic} is hereby demonstrated.
    - After the rain the ground becomes harder, and after this debate our mind will be also.
    - I have only lit one small candle, and it is for others to bring the lamps.
    - Ask me again in twenty years and I will tell you, with less teeth, that {stance}.
    - It remains to know if the humanity will have the courage of listening, but that is another story.
    - In short, we must keep the good, throw the bad, and be careful to not confuse them.
    - The referee is looking at his watch, so I make my last kick and repeat that {stance}.
    - Let us not be the ones who lock the stable when the horse is already in the next province.
    - With this I tie the final knot of my carpet, hoping the design can be recognized.
    - In the end {topic} will be what we make of it, neither more nor less.
    - No matter how long is the night, the cock will have his turn.
    - Thank you for reading until here, and I wish good health to you and to your family.
    - '{Stance}, I said it at the door and I say it again while putting on my shoes.'
shells:
  - >-
    With the rapid development of society and the improvement of people's living standard, {topic} has aroused wide
    concern. Different people hold different views. As far as I am concerned, {stance}.

    As we all know, every coin has two sides. On the one hand, it brings us some influence which we can not ignore. On
    the other hand, it also brings another influence. If we only see the one side, we will like the frog in the bottom
    of well, who think the sky is very small. So we should treat it with a correct attitude.

    What's more, it is closely related to our study, work and daily life. Not only can it decide our today, but also it
    can decide our tomorrow. Last but not the least, more and more people have realized its importance, which fully
    proves that it is more and more important.

    From what has been discussed above, it is high time that we took effective measures. The relevant departments should
    make relevant rules, and the public should raise their awareness. As a student, I will start from myself and start
    from the small things. Only in this way can we deal with {topic} well. I firmly believe if everyone make a
    contribution, we will have a harmonious and colorful future.
  - >-
    In the actuality, is very common to listen persons discussing about {topic}, in the house, in the work and inclusive
    in the bus. Is a theme very polemic that has generated much controversy since many years ago. I am agree with that
    {stance}, and in continuation I will explain the why.

    In first place, we have to take in count that the things not always are like they seem, because exist many factors,
    and these factors depend of other factors, and for this motive the people is confused and don't realize of the
    reality, that is something that we live all the days without give us count.

    By other part, my grandfather always was saying that the shrimp that falls asleep, the current takes him. He was a
    man without studies but with much reason. With this I want to say that we can not stay with the arms crossed, since
    the time passes and after is too late for to lament. Of course are persons that think the contrary, and is
    respectable, but they are equivocated.

    For finalize, I consider that each one must put his little grain of sand and make conscience about {topic}, because
    at the end of the accounts all we are human beings and the union makes the force. And you, what are you waiting?
  - >-
    I think that {stance}. I have two reasons. However, before that, I want to tell my experience.

    When I was junior high school student, I belonged to brass band club. One day, my senior asked me, "How do you think
    about {topic}?" I could not answer anything. I was very ashamed. So I went to home and thought hard in the bath.
    Then I noticed that I had not noticed it until then. It became precious memory for me.

    First reason is feeling of people. There are various people in the world. And they have various feelings. If we
    choose good way, they will become smile. If they become smile, I am glad too. Therefore, it is good way.

    Second reason is future. Future is coming from now on. For example, ten years later, it will be different from now,
    maybe. At that time, I don't want to regret. Because regret is sad thing. It is true that there is opposite opinion,
    and I can understand it a little. But I think my opinion.

    For these two reasons, I think that {stance}. It is difficult problem and there may be no answer. But it is
    important to keep thinking. I want to do my best about it from tomorrow. Thank you for reading my poor English.
  - >-
    Since the dawn of the times, the Man interrogates himself on the world which surrounds him. It is in this frame that
    inscribes itself the question of {topic}. We can so ask us: in which measure is it a question? We will see in a
    first time the thesis, in a second time the antithesis, before to propose a synthesis.

    First of all, it is undeniable that the partisans dispose of arguments. Effectively, these last ones are numerous
    and permit to support their position. As said a great philosopher, to think is already to choose. We see well here
    all the interest of the notion.

    Nevertheless, it must be nuanced. The detractors, them also, have their word to say, and one would have wrong to
    neglect it. Because what is an advantage, if not an inconvenient which ignores itself? The reality reveals itself
    thus more complex than previewed.

    In fact, the two visions do not oppose, they complete themselves. It is not about to say yes or no, but to depass
    the contradiction for finding a just middle, at the scale of the individual like at the one of the society.

    To conclude, at the light of these informations, it appears that {stance}. But does this response not open, at its
    turn, on an other question, even more vast?
  - >-
    There is no doubt that the subject of {topic} is from the most important subjects in our life, and the pen is unable
    to give it its right, and the lines are not enough for it, but I will try in this humble composition to throw the
    light on it from all the sides.

    And the truth is clear like the sun in the middle of the day, and it is that {stance}, and no two persons differ on
    this. The society is like the building, and each stone hold the other stone, and if the base is strong the building
    is strong, and if the base is weak it will fall on the heads. And this matter it is the base and the wall and the
    roof also.

    Also it is a weapon with two edges, so who understands it he will win and be happy, and who neglects it he will lose
    and regret in a day the regret does not benefit. And the wise man said to his son, O my son, think before you walk,
    and how beautiful is this saying and how much we need it in these days.

    In the end, my advice to my brothers and sisters is to be one hand in front of {topic}. And I hope that I did not
    make it long on you, and what I wrote is only a drop from the sea.
  - >-
    Nowadays question of {topic} is very actual. It is not secret for anybody that exist two points of view on this
    account. Let us try to figure out, who is right.

    To my mind, {stance}. Firstly, it is confirmed by life itself. Any normal person, who has head on shoulders, can
    look around and make corresponding conclusions. Secondly, it plays big role and has big meaning. It was so in time
    of our grandmothers, and from that time principally nothing changed.

    In quality of argument I want to bring classical literature. In novel of Tolstoy heroes during many pages search
    answer, suffer and make mistakes. In final they understand, what is main in life. Author wants to say us, that it is
    necessary to understand it too. I am fully solidary with position of author, because he is great writer.

    However, my opponents consider otherwise. They suppose, that all is exactly on the contrary. I can not agree with
    them by that simple reason, that their opinion does not correspond to reality. As says our proverb, measure seven
    times and cut one time. They measured maximum two.

    Making a conclusion, I want to underline, that problem of {topic} will not leave nobody indifferent. How many
    people, so many opinions, but I stay at mine. We will live and we will see.
  - >-
    Respected examiner, today I am going to pen down my views on the burning topic of {topic}. In this modern era each
    and every person, from Kashmir to Kanyakumari, is discussing about the same. According to me {stance}, and the
    reasons are mentioned below.

    Firstly, it is having a vital role in our day to day life. Whether rich or poor, young or old, villager or city
    dweller, nobody is untouched from it. The merits are so many that they cannot be counted on fingers. Demerits are
    also there, no doubt, but five fingers are not equal and even the moon is having spots. It depends upon us only
    whether we make it a boon or a bane.

    Secondly, today's youth is tomorrow's citizen. If they are not knowing the correct path then how the nation will
    progress by leaps and bounds? Parents should do their duty, teachers should do their duty, and concerned authorities
    should kindly look into the matter and do the needful at the earliest. Simply sitting and talking will not do.

    In a nutshell, proper understanding of {topic} is the need of the hour. It is rightly said by someone that drop by
    drop the pot gets filled. So let us all join hands and take a pledge today itself, then that day is not far when we
    will come out with flying colours.
  - >-
    In the following text I want to occupy myself with the theme {topic}, which is since some years always again in the
    medias. Therefor I will first name the Pro-arguments, then the Contra-arguments, and at the end I become a result.

    On the Pro-side stands first the practical aspect. This is not to underestimate, because it has in the praxis many
    effects. To this comes the general aspect, which is even more weighty, as it counts not only in special cases, but
    overall. An Institute has already 2017 found out, that this by round about two thirds of the asked persons so is.

    On the other side it gives naturally also critic. The critics mean, that one must look at the thing more
    differentiated. Eventually they have in single points right. But when one looks exactly, so are these points only
    the exception, and the exception confirms as known the rule. One should here let the church in the village.

    If I now lay both sides on the scale, so overweighs clearly the first one, because it has two aspects and the second
    only one. I come therefore to the Fazit, that {stance}. Important is however, that all runs in an orderly frame and
    is regularly controlled. How it with {topic} further goes, stays to wait.
  - >-
    These days, {topic} is hot issue in my country. Netizens are fighting about it every day. In my case, I had no
    interest before, but now I am sure that {stance}. Let me introduce story of my two friends.

    My friend Minsu had same opinion with me. He was just ordinary person and his spec was not special. But he kept that
    mind steadily. As a result, he entered to famous university and got a job in major company. Now he is living in high
    floor apartment and his parents boast him to all relatives. Whenever we meet, he says it is all thanks to that
    thinking.

    On the contrary, my another friend Junho had opposite opinion. Surrounding people persuaded him several times, but
    he didn't hear. What happened to him? He got a lot of stress and his condition became bad. Finally even his
    girlfriend left. Last month I met him by chance and his face was half. He grabbed my hand and said, "You were
    right." My heart was so stuffy.

    Like this, one small difference of thought can divide whole life. If you don't want to fix the barn after losing the
    cow, you had better to decide about {topic} quickly. I expect that everyone become Minsu, not Junho. Fighting!
  - >-
    Hello dear teacher, how are you? I am fine. Today the question is {topic}. It is very interesting question. I like
    this question. Sorry, I study English only eight month, so my words is small but my idea is big.

    My idea is {stance}. Why? Because is good. Is good for me, is good for my family, is good for you also. The other
    idea is not so good. Sometimes is little bit good, but no very. I ask my husband and he say same. I ask my neighbor
    and she say same. So we are three.

    In my country some people think yes and some people think no. Then I come here. Here some people think no and some
    people think yes. So is different, but also is same. Before I was surprise for this. Now I understand, the life is
    like that. Every place have the morning and have the night.

    I have many more reason in my head. In my language I can explain you very beautiful, maybe five pages, and you will
    say wow. But I don't have dictionary today. Please believe me, they are strong reason.

    So this is my writing for {topic}. I have beginning, I have middle, now I have finish. I hope all the people be
    happy and have good health. Have a nice weekend teacher.
  - >-
    In the epoch of globalization and industry 4.0, it is irrefutable that {topic} has been become a sizzling phenomenon
    among the denizens. Albeit a plethora of folks opine otherwise, I am wholeheartedly subscribe the notion that
    {stance}.

    To embark on, the paramount rationale is because it has multifarious ramifications. To be more specific, these
    ramifications are ubiquitous and happen in many places. Thereby, the individuals can ameliorate their circumstance
    and mitigate the detrimental, which leads to they obtain a myriad of fruitful outcome. Vietnam is a quintessential
    example for this.

    Moreover, besides, another pivotal justification should be taken into contemplation is the long run. Were it not for
    the long run, we will only have the short run. Hence, it is not only indispensable but also cannot be dispensed.
    Although the adversaries have their own cup of tea, but they are barking up the wrong tree, and their allegation
    only holds water once in a blue moon.

    To recapitulate all the aforementioned, the pros are eclipse the cons by a colossal margin. It is highly recommended
    that the authorities and the juveniles should burn the midnight oil to tackle with {topic} in a judicious manner. By
    dint of doing so, the humankind will be over the moon and flourish sustainably in the foreseeable posterity.
  - >-
    In the village where I born, the old people tell one history. A farmer had three sons, and before to die he called
    them and asked, "What is the true about {topic}?" Who answered better would stay with the farm.

    The first son traveled until the capital and came back with a bag of books. The father balanced the head, no. The
    second son climbed the mountain more high and stayed there forty days, and came back only with hungry. The father
    balanced the head again. But the son more young didn't go to nowhere. He sat embellow the mango tree, looked the
    river passing, and in the end of the afternoon he entered and spoke, "Father, {stance}." The old man cried and gave
    him the key.

    What this history teaches for us? Teaches that many times we search far the thing that is near. Have people that
    want proof, want explication, want number. But the river don't explain nothing and even so he arrives in the sea.
    Soft water in hard stone, so much it hits until it makes a hole.

    Today I live in a big city and the mango tree don't exist more. But always that somebody comes to discuss {topic}
    with me, I remember of the young son and I stay tranquil. For who understands well, half word is enough.
  - >-
    In my home we wash the rice three times before cook. My mother say, first water is for dust, second water is for
    doubt, third water is for respect. When I meet the question of {topic}, I decide to wash it by same method.

    First water is very cloudy. Inside have many thing other people told me, and also my own lazy feeling. If I cook at
    this moment, the answer will have strange smell. Many people are too hungry so they do like this, then they complain
    the pot. I pour it away without pity.

    Second water is little bit white. Now my hand can feel some small stone. They look same as real reason, same size
    and same color, but if you bite will break the tooth. I pick out one by one. This step need patient, and nobody will
    praise you for it.

    Third water is clear, I can see until the bottom. What is remain there? Only this: {stance}. It is less than I have
    in beginning, but every grain can eat.

    Now just need cover the lid and not open again and again for checking, because the steam will run away. A opinion
    also like that, after enough washing we should trust it. So I serve to you my thinking about {topic}. It is plain,
    but plain thing we can eat every day and never boring.
  - >-
    Hardly a theme is discussed so controversial as {topic}. In the following I would like to bring order in this
    discussion, whereby I proceed in three steps and hold my person at first in the background.

    To begin must be distinguished between the actual question and the questions, which only so look. Who mixes these
    both, becomes no usable informations. Furthermore is to separate between short-term and long-term aspects, as well
    as between such, that concern the single one, and such, that concern the generality. Already through this sorting
    fall the most misunderstandings away.

    In the second step the arguments are to be controlled on their completeness. The contra side has delivered in
    punctually, however are missing in her documents several attachments. The pro side has eventually also small form
    mistakes, but these let themselves without big effort repair. A equal treatment of both would be therefore not
    objective, but only comfortable.

    Thirdly stays to check, if an exception lies before. This is after my knowledge not the case. Also a further waiting
    would make no sense, since thereby no new points of view are to expect.

    Summarizing I come so to the result, that {stance}. I have this result not wished, it has itself from the procedure
    given. Who is of another meaning regarding {topic}, should please name the step, in which the mistake lies.
  - >-
    I am new in English. I have not many words. But I have a idea about {topic}. My idea is {stance}. Now I tell you.

    In my language I can say very beautiful. I can say long, one hour, and all people cry and say yes yes. In English my
    idea is wear small clothes. Please do not look the clothes. Look the idea. It is same idea. It is big and it is
    good.

    Some people has many words. They say however, they say nevertheless. They talk and talk. But many words is not many
    true. A wrong thing need many words, because it must hide. A right thing need little words. Water is little word.
    Sun is little word. Yes and no is little word. So I am not afraid.

    I look in dictionary for more reason. Dictionary is very heavy. It have all the words, but it not have the answer.
    The answer is in the person. I close dictionary. I ask me, you are sure? I say me, yes I am sure. I ask again after
    lunch. Same.

    Next year I have more grammar. I will write again about {topic} with past and future and all. It will be more long.
    But it will not be more true. Today I say simple. {Stance}. Thank you teacher for read.
  - >-
    Respected examiner, with due regards I beg to submit my humble views on the captioned subject, namely {topic}. The
    said matter is pending since long, and it is high time that somebody should do the needful.

    At the outset itself I wish to state that {stance}. This is not some today's fancy. The file has been moving from
    table to table in my mind for many days. First it went to the Department of Reason, where it was passed without any
    query. Thereafter it was forwarded to the Department of Conscience, where the officer is very strict and is not
    accepting any recommendation. There also it got the stamp.

    No doubt certain persons are raising objections. I have patiently gone through the same. But what they are telling?
    One and the same thing only, in triplicate. When we ask for the original, they are saying come tomorrow. Like this
    how many tomorrows we will be coming? Meanwhile the common man is standing in the queue and the counter is closing
    for lunch.

    Keeping in view all the above mentioned points, there is no ground whatsoever for further postponement. Each and
    every formality stands completed and nothing is left out. I therefore request your good self to kindly treat the
    question of {topic} as settled and oblige, for which act of kindness I shall remain ever thankful.
  - >-
    When a guest knocks the door in my country, we do not ask him his name before three days, and we give him the best
    cushion and the first cup. And this is how I received the opinions about {topic}, all of them, the near and the far,
    and I did not close my door in the face of any one.

    And the first guest entered with loud voice and wide promises, and he ate much and he praised himself more, and when
    the night came I searched in his speech for one thing I keep it and I did not find. And the second guest was sweet
    of tongue, but he said in the morning a thing and in the evening its opposite, and the heart does not rest to who
    has two faces.

    As for the third, he sat near the door and he did not raise his voice, and he said only that {stance}. And I watched
    him the first day and the second and the third, so he did not change and did not increase and did not decrease. And
    the house became by his presence more calm and more wide.

    And when the days of hospitality finished I walked with the two to the road and wished for them the safety. And I
    said to the third, you are not a guest, you are from the people of the house. And this is my word in {topic}, and
    the doors of the wise are open.
  - >-
    It is difficult for me to say strong opinion, because maybe someone will feel uncomfortable. However, today's theme
    is {topic}, so I will try my best. If anything, I think {stance}. I am sorry for sudden.

    In tea lesson, my teacher taught me the empty space is also a part of the room. Beginner wants to put many flowers.
    But master puts only one, and guest can imagine whole mountain. I think reason is same. If I line up all of my
    reasons here, it is noisy, and it is rude to reader who can notice by oneself. So I would like to leave them quietly
    in the space.

    Of course, opposite opinion is also wonderful. I could learn many things from it. It is just that, how to say, it
    may be a little difficult. When I put it in the room, somehow the air does not settle. I tried to turn the direction
    several times. But after all, I returned it to the box with thanks.

    Then I sat in front of remaining one for a while. There was nothing I want to add, and nothing I want to remove.
    Such a feeling does not come so often, so I want to treasure it.

    For these reasons, it seems that perhaps {stance}. I am still immature, so I will continue to think about {topic}
    from now on too. Thank you for reading until the end.
  - >-
    Question of {topic} is like position on chessboard. Amateur looks at it and sees many possibilities. Master looks
    and sees that there is only one move. I am not master, but I sat over this position enough long, and move is
    following: {stance}.

    On first glance it seems weak. It even gives away something, and public in hall begins to whisper. But let us
    calculate variants. If opponent accepts, he must accept also all what follows from it, and it is finish. If he
    refuses, he must explain why, and for this he has no free figures, all are busy with defending of his previous
    words. If he makes waiting move, then clock works on me.

    They will say to me that life is not chess, in life exist feelings, accidents and so on. I will not argue. But
    exactly therefore it is needed to have cold head. Who plays on hope, that one loses, it is known to every pensioner
    in park. Beautiful attack without foundation lives maximum five moves.

    In my childhood trainer did not allow us to play lost position until mate. He said, it is not respect to partner and
    to own time. Cultured person stops clock and gives hand. I consider that in dispute about {topic} such moment
    already came. We can, of course, put figures again and repeat from beginning. Result will be same.
  - >-
    Since always the humanity asks itself about {topic}, and actually the polemic is more hot than never. For me, take a
    position is the same that choose a partner for dance, and I already choosed: {stance}.

    In first place, is necessary to listen the music. There are persons that enter to the floor with the steps memorized
    and no matter what is sounding, they do the same. For this they step on everybody. I stayed a good time sitted, only
    listening the rhythm of the problem, until my foot started to move alone. The body don't know to lie.

    In second place, I danced also with the contrary idea, because I am educated. She is very elegant, I don't go to
    deny it. But when I went for the left she went for the right, and in each turn I had to carry all her weight. At the
    end of one song I was with pain in the back. In change, with my idea everything flows, the causes give the hand to
    the consequences and nobody has to count one, two, three.

    In definitive, the worst is to remain all the night stuck to the wall, criticizing to the others. The life is a
    party very short and the orchestra don't wait. So I invite you to lose the shame in front of {topic}. Is more easy
    than it seems, you only have to follow me.
  - >-
    What is it, at the bottom, to have an opinion on {topic}? The interrogation can appear banal. It hides however a
    paradox: for to answer, it must already have understood, and for to understand, it must already have a little
    answered. We will see in a first time the yes, in a second time the no, before to depass this opposition.

    Certainly, the yes seduces. It has for him the evidence, the elan, the simplicity. But an evidence which has never
    been contested, is it other thing than a habitude? The yes, left alone, falls asleep.

    It is here that intervenes the no. He derange, he reveals the limits, he obliges to precise. One would be tempted to
    rest there. Yet the no lives entirely at the expenses of that which he refuses, and if one retires him his
    adversary, he has nothing more to say. We are thus in an impasse, but an impasse fecund.

    Because it is in traversing these two moments that the thought becomes adult. She can then affirm that {stance}, no
    more by naivety, but in knowledge of cause. The phrase is perhaps the same as at the departure; it is the one who
    pronounces it who has changed.

    To conclude, {topic} will have permitted us to make this path. It rests to know if a question is ever truly closed,
    but this would be the object of another dissertation.
  - >-
    I worked eleven years like accountant before I came in this country, so please excuse that I see everything as a
    table with two columns. Also {topic} I see so. After closing the books I can report that {stance}.

    On the left side I wrote what we receive, on the right side what we must pay. This every child can do. The
    professional begins with the positions which are not on the invoice. There are hidden costs, there is the slow
    losing of value, there are promises written like they are already cash. When I corrected these things, the opposite
    opinion, which on the first page looked so healthy, showed to be living from credit.

    My own opinion I audited even more hardly, because one is always generous with own receipts. I found some small
    differences, I admit. But in our profession we say they are not material. It means, they exist, but no reasonable
    person would decide otherwise because of them.

    It must be also remembered the interest. A decision what we move to next year does not stay the same size. It grows
    quietly in the drawer, and at the end pays it somebody who never ordered nothing.

    Therefore I give my signature with calm hand. The statement above presents a true and fair picture of {topic}. The
    documents are in order and can be seen on request.
  - >-
    These days, {topic} became hot potato in our society. Every coin has two sides, and so many men, so many minds.
    However, I cannot sit on the fence forever, so I will take the bull by the horns and say {stance}.

    To begin with, we should not judge a book by its cover. At the first sight the other opinion looks like piece of
    cake, but all that glitters is not gold, and there is no free lunch. If we put our all eggs in that basket, later we
    will cry over the spilt milk. My academy teacher always emphasized this is only tip of iceberg, and I could not
    agree with him more.

    On top of that, a stitch in time saves nine. My opinion can kill two birds by one stone, and in the long run, maybe
    three. Needless to say, Rome was not built in one day, so there will be some ups and downs. But no pain, no gain.
    Every clouds have silver lining if we burn the midnight oil together.

    Last but not least, some people play devil's advocate. Frankly speaking, they are barking at the wrong tree and
    beating around the bush in same time.

    In a nutshell, it is crystal clear that {stance}. Our ancestors did not leave these many sayings for nothing. Now
    the ball is in your court, and I keep my fingers crossed.
  - >-
    In autumn whole my family goes to forest for mushrooms, and there I learned everything what I know about making
    decisions. It is useful also in case of {topic}.

    First rule sounds: the most beautiful ones leave in peace. This what stands near the path, red and shining, and
    nobody took it, has for sure some reason that nobody took it. With opinions is identically. When some answer is
    smiling to me already from far, I become suspicious and I hide hands to pockets.

    Second rule: always look under the hat. Almost every good mushroom has his bad twin, and from the top you will not
    distinguish them. One must kneel, make dirty the trousers and check from the bottom. I did so with the view that
    {stance}. I turned it, I smelled, I cut the leg on half to see if there are no worms. It was clean until the very
    end.

    Third rule: if you have doubts, don't take. One wrong piece spoils whole pot, even when the rest was excellent.
    That's why in my basket is today so little. Others come back from discussion with full buckets and are laughing from
    me, but we will see who sleeps well in the night.

    So I return from the subject of {topic} with only one conclusion, but checked. I will dry it on a thread and it will
    be enough for me for whole winter.
  - >-
    Our elders say that the one who has not travelled thinks his mother is the only cook. Me, I have now travelled round
    this matter of {topic}, and I have come back to tell you that {stance}.

    In my place, when there is a dispute, we are calling everybody under the big tree. Even the one who is always wrong,
    he is given a stool. We start in the morning and we go slowly slowly. The angry ones speak first so that they can
    get tired. Then the clever ones speak so that they can be admired. It is only when the shadow has become long that
    the matter itself begins to speak.

    I have done the same thing inside my own head. My fear stood up and talked, and I said we have heard you. My pride
    talked, and he really took time. Even my laziness sent a representative. I did not chase anyone. But when they had
    all finished, there was one word which was still standing there, and nobody had managed to push it even small.

    Somebody can ask, where is the proof? My friend, when the rain has fallen, do you ask the ground for a certificate?
    The thing is showing by itself.

    So let us not be pounding what is already flour. {Stance}. Those who have ears have heard, and now we can wash hands
    and eat together.
  - >-
    My aunt is tailor, and she say there is no ugly cloth, only wrong measure. I remember this sentence when I must to
    write about {topic}, because most of people are wearing opinion that was made for other body.

    Ready opinion from the shop is cheap and fast. You see it on your friend, it look nice, you take same one. But after
    one day it pull in the shoulder. You cannot lift the arm, you cannot sit natural, always you must hold the stomach
    when somebody ask a question. I weared such opinion long time and I thought the problem is me.

    This time I begin from the measure. I took how wide is the problem, how long is the result, and I leave two fingers
    extra for things I don't know yet. I fixed with pins first, not with thread, so I can change. Three times I opened
    the seam. Only when nothing was pulling I went to the machine, and what came out is that {stance}.

    If you want know the quality, my aunt say, turn it inside out. Bad work is pretty only from the street. You can turn
    my thinking and you will see the stitches are small and straight also where nobody look.

    Fashion about {topic} will change, next year wide, next year narrow. I am not worry. What is cut correct, never go
    out from the style.
  - >-
    According to the task, I am required to discuss about {topic} and give my own opinion with relevant supports. This
    essay will firstly introduce, secondly develop, and finally conclude. My thesis statement is that {stance}.

    The topic sentence of this paragraph is that my view has many advantages. To elaborate, these advantages are
    beneficial. For instance, there are various examples in the daily life which can illustrate it, both in domestic and
    abroad. In other words, the examples and the view are matching with each other. Thus, the first body paragraph has
    been proved.

    Moving to the next paragraph, a good writer should show the counter-argument. Admittedly, it is existing. Its
    supporters claim their claim, and to some certain extent it has a extent. Nevertheless, here I will use the
    rebuttal. Their idea neglects several factors, and these factors are precisely the ones should not be neglected.
    Hence, the balance is achieved while my position keeps consistent.

    Before ending, I have checked my logic from the head to the tail, and found each sentence is connecting to the next
    by a suitable linking word. Since there is no gap between them, the doubt has no place to enter.

    In the conclusion, we must not add new information. Therefore I restate by different words that {stance}. All parts
    of the question about {topic} have now been fully addressed.
  - >-
    First time I cross the street in my city, I am six year old and there is thousand motorbike, no one stop. Foreigner
    stand on the sidewalk half hour and want to cry. The debate on {topic} look same like that street. Opinion come from
    left, from right, some go wrong way, and everybody press the horn.

    If you wait until the road empty, you wait all your life. Never have a moment with no objection. So the secret is,
    choose one point on other side and look at it. My point is {stance}. I see it clear from here.

    Then you step down and walk slow, same speed, not run. This is very important. When you go steady, the objection can
    guess where you are and it flow around you like water. Big one, small one, one carry whole family and a
    refrigerator, all pass behind your back. The accident only happen to person who get scare in the middle and jump
    backward. Change mind sudden is more dangerous than any bus.

    Somebody say this way is not scientific. But horn is not argument, it only mean I am here. I hear them all, I
    respect, and I continue my foot.

    Now I arrive already and not even one scratch. If you still stand over there confuse about {topic}, never mind. I
    come back, you hold my sleeve, we go together.
  - >-
    Anyone who has stood behind a carpet loom knows that from the back side one sees only knots and hanging threads. For
    long time I was looking to {topic} from this side, and I was complaining that why it has no design.

    But the weaver does not work by her eyes only. She has a map, and she ties each knot with trust, although that one
    knot resembles to nothing. Likewise are the considerations in this subject. One is dark, one is bright, one is so
    thin that you ask what is its use. If you pull out any of them and demand from it to be a flower, you have done an
    injustice. This is the reason I do not present my arguments one by one; their meaning is in their neighbourhood.

    Even the objections I have not cut. They are the black thread which goes around the petals and causes them to be
    seen better. My opponents imagine they are tearing my work, whereas they are kindly supplying its border.

    At last the day arrives that the carpet is brought down and turned, and all the room becomes silent. In its centre I
    read that {stance}. Let people walk on it as much as they like. A cheap rug is ruined under the feet, but a genuine
    one, the more it is stepped, the more its price goes up.
  - >-
    Good day to all. I am studying for be a nursing aide, and today our patient is the public discussion about {topic}.
    She was brought to us already very tired, because so many relatives is giving her advices at the same time.

    First we get the vital signs. The temperature is high, too much emotion. The pressure also is high, coming from all
    the sides. The hearing is weak, specially when other person is the one talking. I asked her since when, and she said
    since long time already, but she was only taking home remedy and hoping it will just go away.

    The common mistake is to treat the symptom only. You give a little compromise, she feels okay for the afternoon,
    then in the night it comes back more worse. We have to go to the cause. After complete observation, the finding is
    she is lacking of one clear decision, and the prescription is this: {stance}.

    The taste is little bit bitter for some, and there can be mild side effect like complaining. That is only sign that
    it is working. What is important is to finish the whole course and do not mix with other opinions without
    consulting.

    If we will follow faithfully, the outlook is very good. Soon she can sit up and talk of other things, and we will
    forget that we were ever so worried about {topic}. Visiting hours is now over.
  - >-
    Saturdays I am going to the bazaar with my father, and he is never paying the first price. "First price is only a
    hello," he says. For this reason, when people told me the usual answer about {topic}, I smiled and I made like I am
    walking away.

    Immediately the answer started to get smaller. Before it was saying always and everybody. When I arrived to the next
    table, it was calling behind me, okay, usually, okay, most people. When I came to the corner it was saying, brother,
    in some situations, just for you. A goods which its price falls this much fast, you understand what kind of goods it
    is.

    Then in the back street I saw an old seller, he was not shouting at all. On his table there was a single thing:
    {stance}. I offered him the half. He drank his tea. I showed some small scratches, I said in other shop there is
    cheaper. He said, then go buy from there. I turned the whole bazaar two times and at the evening I came back, and it
    was the same, not one coin less.

    Like this I learned that truth is the thing which does not make discount. I paid the full and I am not regretful. My
    father also says, I am not so rich to buy cheap things. In the subject of {topic}, none of us is that much rich.
  - >-
    Where I am coming from, we do not talk so much. If somebody asks about {topic}, normal answer is to look out of
    window and come back to it on Thursday. Now is required whole essay, so I tell that {stance}, and rest is about ice.

    In beginning of winter lake gets a cover in one night. It looks ready. It is not. Same way person gets opinion in
    one night, and young men drive on it with car. Every year we are pulling them up. Proper ice needs many cold weeks
    when nothing interesting happens, and it grows from under, where nobody is seeing.

    I have let this my view freeze in peace. Then I went with iron stick and hit in front of me on every step. I drilled
    hole near the shore and other in the middle. It was thick in both. Places where goes current I know, and there I do
    not claim anything.

    Sometimes it makes big noise, when someone says against. Visitor gets frightened and thinks that now it breaks. But
    strong ice is singing just like that. It is the quiet and soft one you should be afraid.

    So I have marked the road over {topic} with small branches, and it carries also tractor. You can come or you can go
    around, it is forty kilometres. I have now said quite much.
reasoned:
  - >-
    Nowadays, with the rapid development of economy, more and more cities are building subway. Some people think my
    hometown should also build one. As far as I am concerned, special lanes for bus is a wiser choice.

    First and foremost, we have only six hundred thousand people. A subway needs crowded trains all day to pay for its
    pumps, lights and guards, but our streets are empty after eight o'clock. Even the digging will take six years,
    while painting a lane and installing cameras takes one summer.

    What's more, our buses are slow only because they wait behind private cars. I take the No. 12 to school. On Sunday
    morning it costs me fifteen minutes, but on Monday forty, and thirty of us stand there behind cars which carry one
    person. Drivers will complain about losing a lane, but some will change to the bus when they see it passing them
    every day.

    As the old saying goes, why kill a chicken with a knife for ox? In a word, we should try the cheap way first, and
    keep the money for replacing our leaking water pipes. That will benefit every family.
  - >-
    Who has never failed in something? Many persons say that the failure is the best teacher. I am agree only in part,
    because for me it teaches only when somebody explains you what was wrong.

    In first place, I failed the driving exam three times. The first two times I received a paper that said "not
    approved" and nothing more. I supposed that the problem was the parking, so I passed two months parking between
    boxes. The third examiner had the kindness to tell me that I never looked over my shoulder before changing of
    lane. I corrected it in one week. The three failures hurt the same, but only one had information.

    In second place, without explanation people take false lessons. My sister got a two in chemistry and concluded
    that she had no head for sciences. One year after, a tutor discovered that she only confused grams with
    milligrams. For that little thing she almost abandoned the idea of being nurse.

    In conclusion, to fall is not sufficient. Teachers should return the exams with comments, and we should have the
    courage to ask the reason, although in that moment we only want to go home.
  - >-
    In Japan, many workers do not use all of their paid holidays. I think company should decide a minimum long
    vacation for everyone. I have two reasons.

    First, if it is free choice, nobody can be the first person. In my office, when I take a day off, my telephone
    calls go to the woman of next desk. So I feel sorry, and I must bring a box of sweets to apologize. Last year I
    threw away eleven days. If ten days rest is a rule, she also rests in her turn, and no one has a debt.

    Second, absence shows the weak point of company. Our senior accountant did not rest for nine years. Then he
    suddenly entered hospital, and we noticed that only he knew how to make the invoice for our biggest customer. The
    payment was late for one month. If he took vacation every summer, he would have written a manual long ago.

    It is true that small shop cannot lose a staff easily. However, they can choose the quiet season, and sickness
    does not choose. For these reasons, I think vacation should be a duty.
  - >-
    There is no doubt that the old parents are a trust in our necks. But is it always better to bring them to live in
    the house of the son? In my point of view, it is better to help them in their own house as long as it is safe.

    Firstly, the old person has a life in his street, and he cannot carry it in a bag. When my grandmother died we
    brought my grandfather to our flat in Amman, and we gave him the best room, and he became silent. In the village
    he was walking to the mosque five times and arguing with the grocer, but with us he sat on the sixth floor alone
    until we return from work, and after some months his legs became weak.

    Secondly, the dangers can be treated. We returned him and put a handle in the bathroom, and we removed the small
    carpets, and my uncles made a table for who sleeps there each night. Also this divided the tiredness on four
    families, after it was all on my mother.

    To sum up, we say that who leaves his house, his value becomes less. If the memory goes, the matter is different,
    but before that we are the ones who should travel.
  - >-
    It is often discussed whether one can trust the first impression. In the following I would like to show, that it
    measures mainly how practised somebody is in meeting strangers.

    Since six years I choose the apprentices for a carpentry. At the beginning I decided after a talk of ten minutes.
    Who had a firm handshake and looked me in the eyes, became the place. But these were simply the boys whose parents
    had trained it with them. Whether someone measures twice on a Friday afternoon, I could not see so.

    Therefore we introduced three trial days. One girl, who in the talk had only stared on the floor, came on the
    second day to me and reported that she had drilled a board wrongly, although nobody would have noticed it. Today
    she builds our staircases. On my sheet from the interview stands "not interested".

    One could object that experienced people have a good nose. However, we never learn what the rejected ones would
    have achieved, and so our nose is never corrected.

    Summarising I can say that one should note the first impression, but give it the chance to be wrong.
  - >-
    Money does not grow on trees, but how child can know it? I am deeply convinced that children must receive fixed
    pocket money, and not ask parents for each purchase.

    To begin with, child who asks every time learns only to study mood of mother. He knows that after salary day she
    says yes, and he does not even look at price. When my son began to get his own sum on Mondays, he discovered
    during one month that same juice costs twice cheaper in supermarket than in kiosk near school.

    Besides, mistakes in this age are not expensive. Once he spent everything on plastic robot, which broke by
    evening, and on Saturday friends went to cinema without him. It was very hard for me not to add money. But now he
    reads reviews, and better to learn it on robot than on car in credit.

    Opponents say that children will buy only sweets. First weeks, yes. Then appears some big wish, like skateboard,
    and sweets become its competitor.

    Thus, sum can be quite small. Main thing is that it comes regularly and that parents do not rescue. Rest will be
    explained by empty wallet.
  - >-
    Tourism is a double-edged sword for many ancient towns. In this essay, I will explain why I think visitors should
    pay an entrance fee to the old quarter.

    Firstly, day visitors make cost but leave little money. My aunt live in a old town in the centre of Vietnam. Every
    afternoon the big buses come from beach resorts, the guests take photo with lanterns, use the toilet, drop the
    plastic cup and go back for dinner in their hotel. A tax on hotel room in our town cannot touch them, but a ticket
    can.

    Secondly, the thing they come to see is very expensive to keep. My aunt house is made by wood and the flood enter
    nearly every year. She is not allowed to repair by concrete, and one wooden column cost four months of her income.
    Many neighbours gave up and sold to coffee chains. Although the whole town earn from the old houses, but only the
    owners pay for them.

    In conclusion, when eating the fruit, remember who planted the tree. The fee is fair, if relatives can enter free
    and the town publish which roofs were repaired with it.
  - >-
    These days, Korean parents are very interested in self-esteem, so they say "you are the best" all day. However, I
    think self-esteem grows from being useful more than from being praised.

    First of all, children can check the praise. My mother always told I am genius of math. Then I entered high school
    and my rank was 140th. I thought either she lied or I became broken. After that I avoided difficult problems,
    because every wrong answer was a evidence against me.

    On the other hand, usefulness does not need ranking. In the year I prepared the entrance exam again, I delivered
    lunch boxes to elders on Saturdays. One grandmother could not make video call, so I drew the buttons on a paper
    for her. Next week she said she saw her grandson in Canada. Maybe million people can explain phone better than me,
    but it did not cancel that call. When my test score was bad, this fact was still there.

    To sum up, of course children need warm words. But rather than one more compliment, I recommend to give them a
    real job in the house, such as cooking the rice that whole family is waiting for.
  - >-
    Health is wealth, as we all are knowing. Still, in our locality any person can purchase antibiotics from the
    medical shop like toffees. I strongly opine that prescription rule must be enforced.

    Firstly, most of the coughs and colds are due to virus, on which these tablets do nothing. The patient recovers in
    five days by himself only and gives credit to the tablet. Meanwhile the bacteria in his body which can tolerate
    the medicine are surviving and spreading to others. My own mother used to take two-three tablets for every fever.
    Last monsoon she got urine infection, and the lab report showed resistant against four medicines. She had to be
    admitted for injections.

    Secondly, the shopkeeper is not a neutral adviser. He earns nothing by telling you to go home and take rest.

    No doubt, a daily labourer cannot lose his full wage for standing in hospital queue. That is the very reason he
    goes to the shop. Hence evening clinics should be opened side by side, otherwise the sale will simply shift under
    the counter.

    To conclude, if we want these medicines to work for our children, we must stop wasting them on a running nose.
  - >-
    Since the pandemic, the home office turned very common. I like it a lot, but I defend that people in the first job
    should go to the office in the majority of days.

    The first motive is that the beginner doesn't know what to ask. I started in a import company working from my
    bedroom. During four months I copied the product codes one by one, because I had shame to call somebody for a
    silly doubt. In my first presential day, a colleague passed behind my chair, laughed, and showed me a formula that
    does it in ten seconds. She could never correct what she didn't see.

    Besides this, we learn by listening. I discovered how to calm a client with a container stopped in the port just
    hearing my boss on the telephone. Nobody would schedule a meeting to teach that.

    It's true that in Sao Paulo I lose two hours per day in the traffic, and it only compensates if the experienced
    people go in the same days. An empty office teaches nothing.

    Therefore, I believe the team should combine three fixed days together in the first year. After this, the sofa is
    deserved.
  - >-
    "Think positive and everything will be good." We hear this sentence everywhere. According to me, a positive
    attitude is useful only after we have looked at the bad possibilities.

    To start with, too much hope makes people skip the preparation. My uncle opened a fish restaurant in a holiday
    town near Izmir. When my aunt asked what they will do in winter, he said don't bring negative energy. He signed a
    rent for twelve months in a place which has customers for four months. In February he was still smiling, but he
    sold his car.

    Moreover, forced optimism closes the mouths. His cook had noticed in September that half of the fish was going to
    garbage. He didn't tell, because the boss was not liking complainers. So the attitude cut the news which could
    save him.

    I accept that a hopeless person never opens any restaurant. Also it was my uncle's cheerfulness that let him begin
    again, this time with a seasonal contract.

    All in all, our ancestors said it well: first tie your donkey, then trust it to God. We should be pessimist while
    planning and optimist while working.
  - >-
    Should we forbid the cars in front of primary schools? The question makes debate in my town. We will see first the
    interest of this measure, then its limits.

    On one hand, the parents drive because the street is dangerous, and the street is dangerous because the parents
    drive. At half past eight they park on the pavement and go in reverse among children who are smaller than their
    rear window. No family can stop this circle alone. Since the street of my daughter is closed thirty minutes each
    morning, the bicycle shelter is full, whereas before I counted three bikes.

    On the other hand, some say that we only displace the problem. It is partly exact. But the cars are now dispersed
    in five streets instead of pressed at one gate, and those who live at four hundred metres have understood that it
    is not worth to start the engine. For the handicapped pupils, a badge permits to pass.

    To conclude, for the price of a barrier and a volunteer, the result is remarkable. We can even ask ourselves why
    we have waited so long. The next step could be the colleges.
  - >-
    In my country many students choose university course at seventeen years old. In my opinion they better work one
    year before, because of two reason.

    First, we only know the job from outside. I want to be pharmacist because white coat look clean and my mother like
    it. But my family not have money yet, so I work in a drug store in Chiang Mai. I see pharmacist stand ten hour and
    answer same question, and I feel not happy. But I love when the truck come. I make new system for put the medicine
    that expire soon in front, and we throw away less. Now I study logistics. Before, I never hear this word.

    Second, after work we know the price of study. One term is same as three month of my salary. My friend skip the
    morning class, but I cannot, because I count how many box I carry for that class.

    Some teacher worry we will forget mathematics. It is true, I forget a lot and first two month was hard. But two
    month is more short than six year in wrong faculty. So I think work first is good way.
  - >-
    Is patience always a virtue? From childhood we hear that with patience you can make halva from sour grapes. I want
    to argue that waiting is wise only when time is really doing some work.

    For example, my father grows pistachio near Kerman. A young tree gives almost nothing for seven years, and the
    neighbor who lost his hope and pulled them out in fifth year lost everything. But my father was not waiting
    blindly. Each spring he could see that trunks are thicker.

    In contrast, I waited four years for an official contract in a laboratory. Each Nowruz the manager told, be
    patient, next year. Nothing was becoming thicker. No budget was requested and nobody before me had received such
    contract. In fact my patience was the cause of the delay, because why he should pay more for a person who stays
    anyway? When I finally brought an offer from another place, the contract was ready in nine days.

    In conclusion, before we admire ourselves for waiting, we should ask what has changed since last year. If we
    cannot name one thing, perhaps we are only afraid of a difficult conversation.
  - >-
    A wedding is one day but marriage is many years. In our community, families take loans to feed five hundred
    guests. I stand to oppose this habit with the following points.

    To begin with, the debt eats the very years when a couple needs capital. My cousin in Mwanza borrowed for tents, a
    video man and six cars. The same amount could buy two motorcycles for business. He paid for three years, and when
    the baby came he had to borrow again for the clinic. Most of their quarrels were about that loan.

    Secondly, each big wedding raises the price for the next. Nobody wants to be the one who served only beans. As a
    result some young men are postponing up to thirty five years, so the ceremony which should honour marriage is now
    preventing it.

    Elders say that the feast joins two clans, and me I respect that. But my grandparents were joined with one goat
    and the pots which neighbours carried from their homes, and those clans are still helping each other.

    In winding up, let the committee collect contributions first and plan the feast according to what is in the
    basket. Debt is not a good guest.
  - >-
    Nowadays almost every museum has own website and every street can be seen in Internet. In spite of it, I claim
    that it is worth to travel by train through a country instead of flying over it.

    Firstly, the plane is not so fast as it pretends. From Krakow to Gdansk flight lasts about one hour, but I must
    get to the airport, be there earlier, take off my belt and later go again to the centre. Together it makes over
    four hours cut in small pieces. Train needs not much more, and it is one piece, in which I can sleep or read half
    of a book.

    Secondly, from the window one understands geography. Only on this route I saw how hills finish, how flat is the
    middle of Poland and how churches change into red brick in the north. My son asked more questions about history
    during passing the castle in Malbork than during whole school year.

    Of course, I do not propose going by rail to Portugal with one week of holiday. Summing up, up to six hundred
    kilometres the train takes a bit more time, but it gives this time back.
  - >-
    Everyone has compared himself with other people. Many books say we must stop it. However, I believe comparing is
    helpful if we compare the method and not the result.

    When I joined badminton club in Bandung, there was a friend who started in same month but always beat me. For half
    year I only compared the score, 21-8, 21-10, and I went home with sick heart. The score told that I am worse, but
    it cannot tell what to do tomorrow. Then one day I watched just his feet. After every hit he directly returned to
    the middle, meanwhile I stood admiring my shot. I copied that, and the games became close.

    This is also why comparing in social media is more poisonous. There we only see the result, like new house of our
    classmate. We cannot see whether it is from saving, from debt or from his father-in-law, so there is nothing that
    can be copied, only envied.

    Based on explanation above, it can be concluded that the neighbor's grass is indeed sometimes greener. Rather than
    close our eyes, better we ask what time he waters it. Maybe he will gladly tell us.
  - >-
    In the last years many shops have put the sign "only cards". Personally I pay with the phone, but I retain that
    shops of food and medicines must be obliged to accept the cash.

    First of all, not everybody can choose. My grandmother has eighty-eight years and sees badly. She recognises the
    banknotes from the colour and the size, but on a flat screen she does not find the numbers, and must tell her code
    to a stranger. Without cash she would lose the only commission that she still does alone.

    In addition, the cards depend from electricity. When there was the flood in our province, the lines were dead for
    three days. The baker continued to sell with a box of coins, while the modern market remained closed with the
    shelves full. We cannot abandon a system and then pretend that it is ready for the emergency.

    The shopkeepers answer that cash attracts thieves and makes lose time at the bank. They have reason, and for this
    I would leave free the boutiques and the cocktail bars. In conclusion, one can renounce to a cocktail, but the
    bread must be for all.
  - >-
    Have you ever tried to solve equations while half asleep? For us in the morning shift, class starts at six. I
    firmly believe that high school should not begin before eight.

    First, sleeping early is not that simple for teenagers. Our science teacher herself discussed that the body clock
    moves later in our age. I already tried to close the lights at nine, but I just stared at the ceiling until
    eleven. Then I wake up at four thirty to catch the jeepney. In our first period, I once counted fourteen
    classmates with heads on the desk.

    Second, we skip breakfast, since who can eat rice at that hour? Every Monday somebody gets dizzy in the flag
    ceremony, and the nurse gives the same medicine, which is crackers.

    I am aware that we start early because two batches are sharing the same rooms. But the small children are the ones
    in the afternoon, and my little brother is already jumping on the bed at five. If they live near and we come from
    far, why not exchange the shifts?

    In a nutshell, the school is already paying for the first period. It is only right that we are awake for it.
  - >-
    People say that honesty is the best policy, but with friends many prefer a sweet lie. My opinion is that we owe
    the truth as long as the friend can still change something.

    Last year my best friend showed me the menu for the cafe she was to open in Patras. It had seventy dishes, and she
    had one cook. All the company told her bravo. I told her that the customers will wait one hour and the fridge will
    be full of things that spoil. She did not speak to me for a week, but she cut it to twenty. If I had stayed silent
    she would hear the same criticism anyway, only from strangers, in public and with one star.

    On the opposite, at the opening night she asked if I like the green walls. I do not. But they were painted and
    paid, and the guests were at the door, so I spoke about the beautiful lamps. My opinion could offer her nothing
    except a spoiled evening.

    Taking everything into consideration, the tongue has no bones but it breaks bones. Before using it we should check
    if the decision is still open.
  - >-
    Every city has problem of street sellers. The municipality want to remove them from the footpath. I think it is
    better to give them marked place and licence.

    Firstly, they feed the workers. In Dhaka a garment worker has short time for lunch and very few money. From the
    cart she get rice and egg at the factory gate, in one third price of restaurant. If cart is gone, her salary is
    same but her life is more costly.

    Secondly, removing does not work. In my road police cleared them four times, and after one week all came back,
    because they have no other job. Only result is they buy the cheapest things which they can leave and run. My
    neighbour sells fuchka. He told me he wants a glass cover and a steel water tank, but why he will buy, if tomorrow
    it is taken? So the fear is making the food dirty.

    It is true that walkers also have right. For this, paint a line and keep two metres free. A man who has a licence
    to lose will stay behind the line.

    So in the end I can say, give them a number and a water tap, and both sides will be benefited.
  - >-
    Many people think that talent decides who becomes good at something. As a piano teacher, I would like to argue
    that the way of practising matters more, at least for ordinary goals.

    In my town in Hungary I taught two boys of the same age. The first had wonderful ear and could play back any song.
    At home he always played the piece from the beginning until the end, enjoying, and stumbled always in the same
    bar. So actually he practised the mistake, too. The second was rather wooden, but he took out the four bad bars
    and repeated them slowly, with separate hands. After three years he played sonatas, and the first one still the
    same easy pieces.

    Furthermore, talent can hide a hole. Because of his ear, the first boy never needed to read the notes. When the
    music became too long for remembering, he would have had to go back to the baby book, and for this he was too
    proud.

    I do not deny that for a world career both are necessary. But to sum it up, who only wishes to play beautifully
    for his family should not ask whether he is gifted, but which four bars are bad.
  - >-
    In the Netherlands buying a house is seen as the proof that you are grown up, and renting as throwing money away.
    I find that for people under the thirty renting is often more sensible.

    In the first place, a buyer throws also money away. The interest, the notary, the estate agent and the new boiler
    you never see back. My brother bought a flat and sold it after two years for a bit more. He was very proud, until
    we counted everything up on a napkin, including his part of the new roof. He had lived more expensive than I.

    In the second place, young people their lives change fast. When I got offered a better job in Eindhoven, I gave
    one month notice and went. My brother had bought together with his girlfriend, and after they broke up they had to
    share the kitchen another five months.

    Naturally prices can rise hard, and then the renter has bad luck. But they can also sink, and a starter has no
    buffer for that.

    Shortly said, buy when you dare to say where and with who you live over seven years.
  - >-
    Is it weakness to say sorry? In my culture many people think a leader who apologizes will lose his respect. I
    disagree with this idea by two reasons.

    The first one is, the people already know the mistake. I worked in a coffee washing station in south Ethiopia. One
    night our supervisor forgot to open a tank, and the beans fermented too much. All of us saw the key in his pocket.
    If he blamed the guard, we would know two bad things about him instead of one. But in the morning he gathered us
    and said, it is me. I never saw the workers obey him better than that season.

    The second one is, the workers copy the chief. Before that day, when somebody spoiled a sack, he mixed it secretly
    with the good ones, and the whole lot got low grade. After that day we started to report, and we lost only the one
    sack. As our proverb says, he who hides his sickness cannot get medicine.

    Of course, if a man apologizes every week for the same thing, it is empty. Our supervisor also bought an alarm
    clock. Generally, I conclude that apology with correction makes authority stronger.
  - >-
    Every January thousands of people pay a gym and in March they disappear. From my perspective, for a person who
    never did sport, to walk to the work is a better plan.

    On the one hand, the gym requires a new decision every day. You arrive home tired, it is raining, and the sofa
    wins. I paid a complete year in Lima and assisted nine times. In change, to the office I have to go anyway. Since
    I get off the bus twelve blocks before, I do forty minutes daily between going and returning, and I only lose
    fifteen, because in that avenue the bus almost does not advance.

    On the other hand, walking does not punish the beginner. With my ninety-five kilos, the first class of jumps left
    me the knee inflamed for two weeks. Walking I never had to stop, and in eight months my pressure went down enough
    for the doctor to congratulate me.

    Evidently I will not get big arms in this way, and not all the neighborhoods are safe at night. But to finalize, a
    modest exercise that happens five times per week does more for the heart than a perfect one that stays in the
    calendar.
  - >-
    When family moves to new country, some teachers advise to speak only English at home. I am mother of two children
    and I think this advice is mistake.

    First, my English is not good present for them. They get correct English six hours in school, and from me they can
    get only my errors. But in Ukrainian I can joke, tell long story, explain why somebody died. We tried English
    dinners for one month, and all our conversation became "eat please" and "how was school". My daughter had problem
    with one girl in class and did not tell me, because she thought I will not understand.

    Second, language is the only road to grandparents. Son of my neighbour is fifteen, and when his grandmother calls
    he can only wave to the screen. Now he wants to learn, and they pay for lessons of what he could have for free.

    Yes, in first year my son mixed words and was quiet in class. I worried very much. But now he corrects my
    pronunciation in the shop.

    So my conclusion is simple. The whole country will teach them English, but our language has only one teacher.
  - >-
    It is commonly believed that the more choices we have, the happier we are. Nevertheless, I hold the view that
    after a certain number, choices begin to steal our satisfaction.

    To start with, choosing has a cost. My mother bought her rice cooker in a shop in Tainan which had three kinds,
    and used ten minutes. I searched online for four evenings and opened sixty pages. Our rice tastes the same, but I
    paid four evenings more.

    In addition, the things we did not choose stay in our mind. I remember one cooker had a longer cord and another
    was easier to wash. I combine them into a perfect cooker which does not exist, and mine always loses to it. When
    my mother's has a shortcoming, she blames the shop. When mine has, I blame myself, since the right one must have
    been somewhere on page sixty-one.

    Admittedly, people with special needs benefit from a big market. My cousin with very large feet never wants to
    return to the old days.

    In brief, we need not close the shops, but we can limit ourselves. Now I write down two requirements first, and
    buy the first thing that meets them.
  - >-
    Dear readers, today I want to discuss about an important topic, that is whether boys should learn cooking in
    school. I am totally in the favour of it.

    Firstly, lakhs of our young men go abroad for work, and mother does not go with them. My elder brother went from
    Nepal to Qatar without knowing to boil lentils. For one year he ate instant noodles and canteen fried things, and
    spent nearly a quarter of salary on it. At last he learned dal bhat by video call. He says school taught him the
    parts of a flower three times, but not this thing which he needs twice a day.

    Secondly, it is matter of girls' education also. In my home my sister cooks from five to seven while I do the
    homework, and then relatives compare our marks. The excuse is always that I don't know how. If school teaches me,
    that excuse is finished.

    Some say that family can teach it. But the families where it is most needed are the same ones which chase the son
    out of the kitchen. If it is for exam, they will allow.

    Hence, two stoves and one period in a week can benefit both the son and the daughter.
  - >-
    With the development of society, people pay more and more attention to the moral quality. Is modesty still a
    virtue today? As far as I am concerned, we should be modest about our opinions, but accurate about our abilities.

    First and foremost, a person who thinks he may be wrong will receive more information. Correcting others is a
    troublesome thing, so people only do it when they guess it will be accepted. The proud man hears less and less
    criticism, and he takes this silence as the proof that he has no shortcoming.

    However, modesty about ability was designed for the village life. There everyone had watched you for many years,
    so when you said "I am not good at it", nobody was cheated. Now we work with strangers, and they have nothing but
    our own words. If the capable person steps back, the task will not wait for him. It goes to a louder one, and the
    whole group has to bear the poor result.

    What's more, some modesty is only a way of escaping. By lowering the expectation in advance, we can never be
    blamed.

    In a word, say clearly what you can do, and then listen carefully when others tell you how to do it better.
  - >-
    Since always the human being has asked himself what is the loyalty. Many persons think that a loyal friend must
    defend us in all the cases. I am not agree with this.

    In first place, who supports everything that I do is not really looking at me. His approval would be the same if I
    save a life or if I rob, so it does not serve me for knowing if I am going well. Besides, when I am furious or in
    love, I want things that the next month I will lament. The friend has to be faithful also to that person of the
    next month, who is not present for defend herself.

    In second place, the loyalty is a promise between two, and it cannot be paid with the rights of a third. I can
    give to my friend my time and my money because they are mine. But if I lie for covering him and other is accused,
    I am being generous with something that does not belong to me.

    Then, what remains of the loyalty? For me it remains the most difficult part, that is to not go away. In
    conclusion, the loyal friend tells you to confess, and after he continues sitting with you when the others change
    of table.
  - >-
    It is often said that successful people owe everything to their effort. I think luck is bigger than they feel. I
    have two reasons.

    First, effort is easy to remember but luck is not. Effort is painful, so it stays in memory. On the other hand,
    good luck is often a thing which did not happen. We did not become sick before examination, or parents did not
    lose the job. Nobody can remember such a thing. Therefore even honest person tells the story of his life wrongly.

    Second, at the top level everybody is making effort. Between lazy person and diligent person, of course effort
    decides. But when many diligent people want one seat, their difference is very small, and then a tiny accident is
    enough to change the order. After that, winner gets better teacher and more chances, so the tiny difference grows
    to real one.

    Some people worry that children will stop trying if we teach this. However, effort is like buying the ticket, and
    without ticket luck cannot choose us. For these reasons, I think we should work hard, but we should not look at a
    person who lost and decide that he did not.
  - >-
    There is no doubt that generosity is from the most beautiful qualities. But is the gift in secret better than the
    gift in front of people? In my point of view it depends on who is receiving.

    Firstly, if the receiver is a person, the secret is better, because the poor man has already lost his money and
    nothing remains with him except his dignity. When we give him in public he pays for the gift from this dignity,
    and he must thank and lower his head, and after that he cannot disagree with the giver in any matter. And many
    families prefer the hunger on this, so the public help does not reach the most shy of them.

    Secondly, if the receiver is a school or a hospital, the matter is different, because the building does not feel
    shame. Here the announcement is useful, since the rich are watching each other and no one of them likes to be less
    than his neighbour. It may be said that this is showing off, and it is true, but the medicine which was bought by
    showing off cures the same.

    In the end, before we give we should ask whose face will become red, and if there is no one, then let us speak.
  - >-
    The question is often raised, whether a tolerant person must respect every opinion. In the following I would like
    to show, that here two things are mixed up.

    Firstly, tolerance begins only there, where something disturbs me. Who finds all religions and ways of life
    equally fine, is perhaps friendly or simply not interested, but he has nothing to tolerate. The achievement
    consists in this, that I hold something for wrong, could possibly hinder it, and nevertheless let it be. A
    negative judgement belongs therefore to the tolerance and is not its opposite.

    Secondly, it is not at all respectful to never contradict. So we treat small children and drunk people: we nod and
    wait until it is over. If I give somebody counterarguments, I assume at least, that he can understand them and has
    eventually better ones.

    Admittedly the tone plays a role, and who is contradicted by twenty people at once, experiences this hardly as a
    compliment. The majority should thus be more careful than the single one.

    Summing up it can be said, that I owe the other his right to speak and a safe way home. My agreement he must earn.
  - >-
    Is envy always bad feeling? From childhood we are told to be ashamed of it. I am deeply convinced that envy is bad
    adviser but good witness.

    To begin with, it shows what we really want. Person can lie to himself for years that he is satisfied with his
    profession. But we do not envy everybody. Somebody's big car leaves us calm, and somebody's small published book
    spoils whole evening. This difference is information, and it is honest exactly because we did not choose it.

    On other hand, envy sees only piece of picture. We want colleague's result, but not his lonely evenings, although
    they are sold only together. So it is useful to ask, would I take his entire life, with price? Very often answer
    is no, and feeling goes out by itself.

    Danger begins when answer is yes, but we are afraid to move. Distance between two people can be closed in two
    ways, I can climb or he can fall, and second way demands no work from me. From here come gossips and small
    meannesses.

    To sum up, person who forbids himself to notice envy will still feel it, only he will call it justice. Better to
    confess and make conclusions.
  - >-
    These days, many people say "follow your passion" to young generation. It sounds wonderful, but I think this
    advice has wrong order.

    First of all, most of students don't have passion yet. We spent our teenage only in classroom, so we can love only
    the few things we have seen, like singer or game. There are thousands of jobs which nobody can dream about because
    nobody knows their name. If we follow the heart at nineteen, everybody runs to the same few doors.

    Second, interest often comes after skill. Every work is boring in the beginning, because beginner can do only the
    simple part and gets scolded. When we become good, we start to see small differences, and people trust us and let
    us decide by ourselves. That is when the fun starts. But a person who believes in passion thinks the first boredom
    is a sign of wrong choice. So he quits, and he experiences only the worst year of many jobs.

    Of course, if someone still hates the work after he became good at it, he should leave. In conclusion, I recommend
    to choose something we don't dislike, and give it enough time to become the passion.
  - >-
    Respected reader, it is commonly told that elders must be respected because of their experience. I humbly opine
    that respect and obedience are two separate things, and only the first is due to age.

    Firstly, some experience is getting expired and some is not. Which course is having scope, how to search a job,
    where to keep the savings, all these change within one generation. Here the elder may be giving perfect advice for
    a world which is no more. But how a quarrel grows, or how grief becomes lighter, is same as before, and he has
    seen the ending of many such stories whereas we have seen the beginning only.

    Secondly, compulsory obedience is harming the elders themselves. When youngsters are not permitted to say no, they
    do not become obedient, they simply stop informing. Everybody touches the feet and then does as he likes outside.
    Thus the old man becomes the last person to know anything in his own house, and his advice becomes still more
    outdated.

    Hence, we should tell them our plans, hear them fully, and give reasons if we differ. They cared for us when we
    were of no use, and that debt is to be repaid by care, not by handing over our decisions.
  - >-
    Nowadays everybody wants to be happy. Many people make it the goal of the life. I think this is not good goal, and
    I have some reason.

    First, happy is not a thing we can do. If my goal is learn swimming, I know what to do tomorrow morning. If my
    goal is happy, I don't know. So people buy something, because buying is the most easy action, and the feeling
    finish in few days.

    Second, when we have goal we always check it. But checking break the happy. The best time is when we forget
    ourself, in the work or talking with friend. If I stop and ask "am I happy now, is it enough?", I already go
    outside of that time. And when sad day come, I have two problem, I am sad and also I think I am fail.

    Third, many important thing is not happy. Take care sick mother is tired and scary. If happy is number one, I
    should run away, but nobody want to be that person.

    In conclusion, I think better we choose some people and some work to care about. Happy will come sometime by the
    side door.
  - >-
    Does the liberty consist in living without rules? At first view the answer seems evident, since each rule forbids
    something. We will see however that it is not so simple.

    On one hand, where there is no rule, there is still somebody who decides, and it is the strongest. In a discussion
    without turns of speaking, everyone has in theory the right to talk, but in the facts only the big voices use it.
    The rule removes a little to these ones and gives much to the others. Moreover, it permits to foresee. I dare to
    lend, to plant or to sign only because I know about what the others will do tomorrow.

    On the other hand, it would be too easy to conclude that all rule liberates. Some exist only for the comfort of
    the one who commands. Worse, when they are so numerous that nobody can respect them all, everybody is a little
    guilty, and the chief can choose who he punishes. We are then returned to the law of the strongest, with more of
    paper.

    To conclude, I would not count the rules to know if a people is free. I would ask if they oblige also those who
    wrote them, and if the others can make them change.
  - >-
    Many persons say with pride that they have no regrets. According to me this is not a thing to be proud, but it is
    necessary to regret the right things.

    First of all, who does not regret nothing is saying that, with all what he knows today, he would do again the
    same. This means that in the meantime he has learned nothing. And usually our errors have been paid also by
    others. To say "I would redo everything because it made me who I am" treats the people we wounded like the tools
    of our gym.

    However, there exists also a stupid regret. It is when we judge a choice with informations that arrived only
    after. If I have reflected well and then it went badly, I was unlucky, not guilty. Furthermore, we compare the
    real life with an imagined one, and in the imagined one it never rains. The man we did not marry does not snore.

    In conclusion, I retain useful a simple question: could I know it at that time? If yes, the regret has something
    to teach, and maybe there is an excuse to present to somebody. If no, we can let it go.
  - >-
    In every society people cry for fairness. Some believe it means giving each person the same. I stand to differ,
    though not completely, with the following points.

    To begin with, the same thing does not weigh the same on everybody. An equal fine is a month of hunger to a
    labourer, while to a rich man it is merely the price of doing what he likes. The law has written one figure but it
    has given two punishments. A mother knows this very well, and she does not share medicine equally among the sick
    child and the healthy ones.

    Nevertheless, sharing by need has its own disease. Somebody must measure the need, and that somebody becomes very
    powerful. Soon his relatives are found to be the neediest in the district. People also learn to display their
    suffering instead of reducing it. Equal shares may be foolish, but even one who never went to school can see
    whether he has been cheated.

    In a nutshell, where the difference is large and all can verify it, such as sickness or age, let us follow need.
    Where it depends upon the opinion of one officer, we are safer cutting the pieces equal.
  - >-
    Can a friendship survive the distance? Today with the cellphone it seems that yes. I believe that it can, but it
    turns a different thing and needs another type of care.

    The first motive is that, when we live near, the friendship doesn't need decision. The school or the work makes
    the meeting for us. Far away, somebody has to call, and each one stays counting who called the last time. Many
    friendships die without any fight, only because the two interpreted the silence as a message.

    Besides this, at distance we tell only the big news. It looks logical, but the intimacy is made of small ones. If
    my friend doesn't know the name of my annoying boss, I need half hour to explain why I am sad, so I give up and
    say that is all fine. How much more time passes, more expensive gets the first conversation.

    By the other side, the distant friend has an advantage. He doesn't know nobody of my actual life, so I can tell
    him anything without it coming back.

    Therefore, my advice is to send silly things with frequency and never begin by complaining that the other
    disappeared. Who is received with a bill takes longer to return.
  - >-
    There is a famous saying that a man's word is his honour. But must we keep every promise, even when the situation
    is changed? In my opinion, mostly yes.

    Firstly, promise is made exactly for the time when we don't want anymore. If I will do the thing only in case it
    is still pleasant for me, there was no need to promise, I would do it anyway. So "my feelings changed" cannot be
    an excuse. The other person was asking protection from this very thing.

    Secondly, he has built on my word. He refused other offers and stopped searching, and these doors are closed now.
    When I give up, he does not return to the place where he was before, he falls to a worse place.

    Of course there are events which none of us could imagine, like a heavy illness. Here we can think, if we had
    talked about this possibility on the first day, would he accept it as exception? If yes, I may ask to be released.
    But I must ask, and early, not inform him at the last night.

    To sum up, we should be slower while promising. A no at the beginning breaks the heart less than a yes which
    melts.
  - >-
    Is it better for a leader to be feared or to be loved? Many peoples in my country think fear is more effective. I
    do not agree, but I also not choose love.

    Fear is working only for the things that leader can see. The workers come on time and look busy. But nobody can be
    ordered to have good idea, because boss never know the idea was there. Also afraid people hide the bad news. A
    small problem is hided until it become too big for hiding, so the scary leader is always the last one who know,
    and he decide with wrong information.

    But the leader who want to be loved have problem too. He cannot say no. He cannot warn the lazy member, so the
    diligent members must carry that work, and finally they are the ones who leave. He is kind to the person in front
    of his face and the cost go to the person who is not in the room.

    So in my opinion the best is leader who can be predicted. Same action get same answer, whether he is in good mood
    or bad mood, whether you are his friend or not. Then people can stop to study his face and start to study the
    work.
  - >-
    It is commonly believed that a person of strong character never changes his mind. Nevertheless, I hold the view
    that it depends from what has changed it.

    To start with, most of our opinions we did not choose. We took them from parents and colleagues, before we were
    able to check anything. It would be a strange coincidence if all of them were correct. Somebody who at fifty
    thinks exactly the same as at fifteen is therefore faithful not to himself, but to an accident of his address.

    What is more, to withdraw costs more courage than to stay. One has to admit that the opponents were right and
    disappoint own allies. Stubbornness, which looks so hard from outside, is often ordinary fear of this moment.

    On the other hand, we rightly do not trust people whose views always turn there where is the profit. How to
    distinguish them? The honest one is able to say which fact convinced him, and sometimes his new opinion is less
    comfortable for him than the old. The opportunist claims that he has always thought so.

    Taking everything into account, we should stop laughing at people who say "I was wrong", because in this way we
    only teach them to remain wrong.
  - >-
    In this modern era, being independent is the dream of many youth. They feel ashamed to ask for help. For me, this
    is a wrong understanding about maturity.

    First, nobody is really independent. The person who says he needs no one is still eating rice that he did not
    plant. He only changed the people he must thank with people he can pay. It is comfortable, but paid help stops at
    the same time with the money, and that is usually the time we need it most.

    Second, if we never ask, other people also cannot ask to us. They feel shy to be always the one below. So the
    person who only gives and never receives is thinking he is not a burden, but actually he makes his friends keep
    their troubles alone. Small debts that go and come back are what make neighbors become close.

    Indeed, there are people who ask before they even try, and it is tiring. The difference can be seen from the
    question. They say "please do it", while a mature person says "I already did until here, and I am stuck in this
    part".

    In conclusion, adult is not someone who needs nobody, but someone who can take turns.
  - >-
    From old times poets have praised contentment, and today the advertisements praise ambition. Which one should
    guide us? I want to argue that each is suitable for a different kind of desire.

    Some things we want only in order to be ahead of others, like rank and luxury. In these things ambition has no
    end, because each time we go up, we enter among new people and again we are the lowest of them. Also if everyone
    doubles his effort, the order remains as before and only all are more tired. Here contentment is the only exit.

    But knowledge and skill are not like this. If I become a better doctor, no other doctor becomes worse, and the
    patients gain. To be content with little in such matters is not a spiritual quality, it is laziness whose cost is
    paid by another person.

    We must also pay attention who is recommending. When the employer speaks to the hungry worker about the beauty of
    contentment, it is only a cheap method of not raising the wage.

    In conclusion, about each wish we can ask, would I still want it if nobody ever found out? If the answer is
    positive, it deserves our ambition.
  - >-
    Should we trust people before they have proved themselves? In the Netherlands we say that trust comes on foot and
    leaves on horseback. Still I find that you can better begin with giving it.

    In the first place, proof is otherwise not possible. Someone can only show that he returns a key when he has first
    got the key. Who waits for certainty, waits thus for something that he is self blocking.

    In the second place, the two mistakes do not teach even much. When I trust a bad person, I notice that quickly and
    I adjust. When I distrust a good person, I never hear about it. The friendship or the cooperation just does not
    happen, and I go home satisfied about my knowledge of people. That is why suspicious people think that they are
    always right. Their losses stand on no bill.

    Naturally this does not mean that you give your savings to a stranger. You start with an amount or a secret that
    you can miss, and make it slowly bigger. And whoever is responsible for children may not experiment at all,
    because the risk is then not his own.

    All in all, being cheated now and then a little is a reasonable price.
  - >-
    Everybody have experience of being alone. Some people think it is sad thing and must avoid. I think being alone
    sometime is necessary for know ourself.

    Firstly, when we are with other people we always adjust. They laugh so we laugh, they say the movie is bad so we
    feel maybe it is bad. It happen very fast, before our own feeling is finish to come. Only when nobody is looking
    we can find which opinion is really mine.

    Secondly, person who cannot stay alone cannot choose friend. He must accept anybody, even somebody who look down
    on him, because empty room is more scary. If he know he can pass a weekend by himself, he have power to say "don't
    treat me like that".

    But too much alone is danger also. There is no one to tell us our thinking is strange, so small worry grow bigger
    and bigger. A late reply become "she hate me". And alone is good only when we choose it. For old people who nobody
    visit, it is not a lesson, it is just lonely.

    In conclusion, we need to go inside the room and close the door, but the handle must be on our side.
  - >-
    Ever since we were kids, we have been taught to be polite. Some say that politeness is just plastic, since we
    smile even to those we dislike. I beg to disagree.

    First of all, a lie needs someone who is fooled. When I say good morning to a neighbor I cannot stand, he does not
    conclude that I love him. Both of us knows the custom. What I am telling him is that my dislike will not be his
    problem today, and that message is true.

    Furthermore, feelings are not distributed fairly. We naturally feel warm to those who are good-looking, funny or
    similar with us. If everyone will act only from the heart, the charming will receive everything and the awkward
    will receive nothing. Manners are like a minimum wage, which is given even to the person that nobody is fond of.

    I admit it becomes harmful when we say yes to a request just to be nice and then do not show up. In that case
    somebody really believed us, and he lost his chance to ask another.

    To wrap it up, we cannot command ourselves to like everyone, but we have to ride in the same jeepney, and
    politeness is how we manage it.
  - >-
    Nowadays many restaurants in my city have only a QR code instead of paper menu. In my opinion they should keep
    both.

    Firstly, the screen is too small for choosing. On paper I see thirty dishes in one look and I can point to my
    friend. On the phone I see three, and when I arrive to the soups I already forgot the salads. Also, after
    ordering, the phone is in the hand and there is a message, so the first ten minutes of dinner nobody talks.

    Secondly, it takes something from old customers. My grandfather always invited the family on Sunday and he liked
    to order for the table. Now his phone cannot open the page, and my cousin reads for him like for a child. Last
    month he said he prefers to eat at home. The restaurant saved some paper and lost a table of nine persons.

    The owners say that prices change often and printing is expensive. I understand, but they don't need a leather
    book for each chair. Five simple sheets near the cashier are enough for those who ask.

    To conclude, the code is good as a choice and bad as the only door.
  - >-
    Recently our university is discussing whether to record all the lectures. Some professors worry the classroom will
    become empty. From my perspective, recording is worth it.

    To begin with, many of us are listening in second language. When I meet one unknown word, I think about it for
    five seconds, and during this time the professor has gone to next step. In a mathematics proof, losing one step
    means losing the remaining hour. With video I can pause, and my question in office hour becomes much more exact.

    Besides, students now come with fever because they dare not miss a class. Last winter one roommate did so, and
    then half of our row was absent in the following week.

    Admittedly, the video makes people delay. I once saved eleven lessons of an online course and tried to watch them
    in one night at double speed, and I remembered nothing. But this can be solved by keeping each recording for only
    two weeks. As for the discussion classes, they should not be recorded, since nobody dares to try a foolish idea
    before a camera.

    All in all, a limited recording helps the slow listener without spoiling the lazy one.
  - >-
    In my town the market give free plastic bag for everything. Government want to make people pay for it. I am agree
    with this plan because of two reason.

    First, the bag block the drain. Our town is flat and in rainy season the water have only small canal to go out.
    Last year my street was flood until the knee, and when the men open the canal they pull out bags, bags, and more
    bags. We lost our fridge in that water. So the bag is not really free, we only pay it later.

    Second, small price is enough to make people think. Now the seller put chili in one bag, onion in one bag, and
    then all in a big bag, and I say nothing. If she ask me coin for each one, I will say put together. My grandmother
    go to market forty years with same basket and she never have problem.

    But fish and soup cannot go in basket, so for wet food I think it should stay free. If not, sellers will just give
    it secretly.

    In conclusion, paying little for bag is more cheap than buying new fridge.
  - >-
    Should the shops be opened on Sunday? In my country this theme returns before every election. I am of the opinion,
    that the common free day should remain.

    Firstly, a free Tuesday is no replacement. My mother worked in a bakery at the station and had her free days under
    the week, when we children sat in school and my father in the office. She had exactly so many hours off as the
    others, but she missed nearly every football match and birthday. Free time gets its value thereby, that the others
    have it too.

    Secondly, people do not eat more or need more shoes, only because the door is longer open. The same turnover is
    spread on seven days. A chain can organise this with shifts, but the owner of a small shop must either stand there
    himself or lose the customers.

    It is objected, that the Sunday work would be voluntary. Who has once been asked by his boss in the trial period,
    knows how voluntary that is. For people who work long, a late opening on Thursday would help just as well.

    Finally I must say, that I also forget sometimes the milk. This I can survive until Monday.
  - >-
    Many parents ask if children should have a pet. I think yes, but only when the parents themselves want the animal.

    In first place, the promise of a child is too short. My son swore with tears that he would walk the dog all the
    days. He had eight years, and a dog lives fourteen. He was promising about a time longer than his whole life. He
    complied until November, when it started to get dark early, and since then the one who is in the park at seven of
    the morning is me.

    In second place, it is not possible to teach responsibility in the normal way. If he forgets his homework, I let
    him suffer the consequence. If he forgets the water, the consequence is suffered by the dog, so I have to fill the
    bowl, and he knows it.

    Even so, he has learned other thing that I did not expect. He notices when the animal has fear or pain, without
    words, and he lowers the television when it sleeps.

    In conclusion, a pet is good for the children, but it belongs to the adults. Who is not disposed to that should
    visit the dog of the neighbor.
  - >-
    Now a days load shedding is common in our area, and government is thinking to give loan for rooftop solar. I
    strongly support the same, with one condition.

    Firstly, the sun is coming at the very time of our need. Cuts are maximum in summer afternoons, when all fans and
    coolers are running together. My uncle is having a tailoring shop, and he used to sit idle three hours daily or
    else burn diesel. After fixing four panels his machines run throughout, and the instalment is less than what he
    paid for the fuel.

    Secondly, loan is the correct form of help. Panel is cheap over twenty years but the entire cost falls on the
    first day, so at present only the rich are enjoying the saving.

    My condition is regarding repair. In our village solar street lamps were installed with big function, and within
    two years all were dead, because the contractor had vanished and nobody knew to change the battery. Therefore some
    part of the company's payment should be held back and released yearly, only if the system is working.

    To conclude, give the loan, but make sure that somebody will pick up the phone afterwards.
  - >-
    In Japan, students clean their classroom by themselves every day. Foreign people are sometimes surprised. I think
    this custom should continue, but not for all places.

    First, it changes how we use the room. When I was elementary student, I dropped eraser dust on the floor without
    thinking. After I became broom member, I began to collect it on my desk, because I knew who will sweep it.
    Teacher's speech could not make this change, but fifteen minutes of sweeping did.

    Second, the turn comes to everyone. Top student and rich student also wring the same cloth. I think a person who
    has done it cannot easily look down on cleaning staff in the future.

    However, toilet is different. Children cannot use strong chemicals, so honestly we only spread water around, and
    the smell never disappeared. Some of my classmates endured until they went home. In stomach flu season it is also
    dangerous. Calling this education is just saving the budget.

    For these reasons, I think students should clean the classroom and hallway, and the city should hire professional
    for the place which needs real skill.
  - >-
    Many people says that the money can not buy the happiness, but I notice that normally who says this has already paid
    his rent. I am agree with them only in part.

    In first place, the money takes away many reasons for be sad. A person without savings has fear of every small
    thing: a noise in the washing machine, a pain in the tooth, a letter from the bank. He can not enjoy even a sunny
    day because his head is making calculations. If we give money to this person, he will sleep better the same night,
    and I don't know how to call this if is not happiness.

    However, a fear can be eliminated only one time. When the tooth is repaired and the debts are paid, the next salary
    has nothing to cure, so we spend it in a bigger version of things that we already have. These give pleasure some
    weeks and after they become normal. Besides, for earn this extra we usually have to work in the evenings, which are
    the only hours when our friends and children are free.

    In conclusion, I think that money works like a medicine. It makes an enormous difference to who needs it, but a
    healthy person doesn't get more healthy for taking the double.
  - >-
    Is patience always good thing? In childhood we are taught that yes, and for long time I did not doubt. Now it seems
    to me that under one word are hidden two different behaviours.

    There exist situations where time works for us. Broken bone grows together, foreign words slowly stay in memory,
    offended friend cools down. Here impatient person only spoils the process: he takes off plaster too early or demands
    forgiveness when other is still angry, and then must begin from zero. To wait in such cases is really wise.

    But there exist also situations where time does nothing, or works against. Chief who underpays you will not become
    ashamed because you kept silence one more year. On the contrary, he will make conclusion that salary suits you. The
    longer you tolerate, the stranger will look your complaint, since he can ask why before everything was fine. People
    call such waiting patience, but often it is simply fear of unpleasant conversation.

    How to distinguish one from another? To my mind, it is enough to ask what exactly is changing while I wait. If I can
    name something, even very slow, I should continue. If I can name nothing except my age, it is time to act. So
    patience is good not always, but only when there is something to wait for.
  - >-
    I think we should not trust first impression so much. I have two reasons.

    First, the first meeting is not usual situation. Most of people are nervous at that time, so quiet person becomes
    more quiet, and talkative person talks too much. It means we are judging from the day when the person is least like
    himself. Also, who can be relaxed in such a situation? It is people who practiced many times, for example salesman,
    or even liar. So we may give high score to just practice.

    Second, the qualities which are important for long relationship cannot be seen in short time. I want to know whether
    my friend keeps promise. But to know it, he has to make a promise and then some days have to pass. There is no way
    to find it from face or greeting.

    It is true that some people say, "My first impression is always correct." But I wonder how they checked it. If they
    felt someone is cold, they do not invite that person again. Then they never have chance to discover their mistake.
    Or they act coldly, so the other also becomes cold, and they think, "As I expected."

    For these reasons, I try to meet at least few times before I decide. Of course if I feel danger I will leave, but
    only boring is not danger.
  - >-
    Nowadays many old parents live far from their children. Some people think the children must to take them in their
    house. In my opinion the children have duty, but the duty is not always same house.

    Why there is duty? When we was babies we can not eat or wash alone, and they did this for us many years, and they
    spent the money which they could keep for their old age. So they are weak now partly because they made us strong. It
    is not fair to take this and after that say I am busy.

    On the other hand, we have to look what the father or the mother needs really. The son works in the big city from
    the morning until the night. If he brings his mother there, she will leave her neighbours and her sisters and all
    the streets she knows it, and she will sit alone in apartment waiting him. The people will say he is good son, but
    she is more lonely than before. For her it is better to stay, and he pays for helper and visits every week.

    But when the parent starts to forget, or falls down in the night, the visits are not enough, because the accident
    will not wait the weekend. In this time somebody must be near.

    To sum up, we must care about them always, and the way changes with their health.
  - >-
    Which is the better teacher, books or experience? Every coin has two sides, but as far as I am concerned, it mainly
    depend on how much a mistake will cost.

    When the mistake is cheap and the result come quickly, experience is better. If I put too much salt in the soup, I
    know it in one minute, and I only lose one soup. No book can tell my hand how much is "a little". So for this kind
    of knowledge, read too much is just delay the beginning.

    However, some mistakes we can only make once. A person can not try several ways of saving for retirement and then
    choose the best, because when he see the result he is already old. Similarly, nobody hope the engineer learns by
    letting some bridges fall down. In these cases book is necessary, it lets us use the failures which other people
    have already paid.

    What's more, experience sometimes teach the wrong lesson. A man who always drives fast and never had accident will
    believe fast is safe. His experience is real, but it is too small. Only when somebody collects thousands of drivers
    and writes it down, the danger can be seen.

    In a word, where we can afford to fail, we should try first. Where we can not, or where luck may cheat us, we had
    better read first.
  - >-
    It is often claimed, that people resist change out of laziness. I consider this explanation as too comfortable,
    above all for those who propose the changes.

    Let us look at what is actually demanded from someone who shall give up a familiar way of working. What he loses, he
    knows exactly, and he loses it immediately. What he wins is only promised and comes, if at all, later. In between
    lies a period in which he works slower and makes more errors than before. Whoever hesitates in front of such an
    offer is not lazy, he has simply calculated.

    In addition, the loss is not equally distributed. A beginner can welcome every new method, since he masters the old
    one just as little. The experienced colleague, however, was respected precisely for the knowledge which now becomes
    worthless. This explains why the protest so often comes from the most hardworking people, a fact which does not fit
    at all to the laziness theory.

    Admittedly, the calculation has a weak point. We tend to compare the new with the present, as if the present would
    remain available for ever. But a shop which refuses to modernise does not keep its customers, it only loses them
    more slowly.

    From this follows for me a practical consequence. Who wants a change should show honestly what happens without it,
    and should give the experienced a role in the new order. Calling them lazy only supplies them with one further
    reason to say no.
  - >-
    Some people like work in team and some people like work alone. For me team is good only when the job can cut in
    pieces.

    For example cook for a party. One person wash vegetable, one person make rice, one person fry fish. Everybody do in
    same time so it finish fast. And if the fish is burn, we know who is it. So everybody careful.

    But write a story is not same. The person who write the end must wait the person who write the beginning. He also
    must know what is in the head of his friend. So they talk and talk, and the time for explain is more long than the
    time for write. One person can do it more easy because all the idea is in one head already.

    Team have one more problem. When many people get one score together, somebody think, "If I not do, my friend will
    do." And it is true, the friend do it because she afraid of bad score. Next time he is more lazy and she is more
    angry.

    But alone also have problem. I cannot see my mistake, because if I can see, I not make it. So I need other eyes.

    In conclusion, for big job with many part I choose team. For thinking job I do alone first, and after that I ask
    friend to check.
  - >-
    Must we always tell the truth to the persons we love? At first sight, a little lie seems a proof of tenderness. We
    say that the cake is delicious, everybody is content, and where is the victim?

    The victim, according to me, is the next compliment. If my sister knows that I say "delicious" in all the cases, my
    word doesn't inform her of anything. The day where she really succeeds her cake, I have no more means to make her
    know it. In wanting to protect her from a small deception, I have deprived her of a true joy.

    Moreover, to lie is to decide at the place of the other. When we hide a grave illness or a problem of money, the
    person continues to make projects on a false base. Perhaps she would have used these months very differently. We
    have judged that she was too fragile to choose, and it is this judgement, more than the fact itself, that she will
    not pardon.

    Nevertheless, it does not result that we must say all what we think. To criticise a dress in the shop is useful,
    because one can still take another. To criticise it at the door of the wedding serves only to ruin the evening. The
    truth is the same, but she can do nothing with it any more.

    To conclude, I believe we have the right to choose the moment, and sometimes to keep silent, but almost never to say
    the false.
  - >-
    These days, there is a saying everywhere that failure is the mother of success. But if it is right, the person who
    failed the most should be the most successful, and in reality it is not like that.

    Failure itself gives very little information. It only says "this was not the answer." When a student fails the test,
    the cause can be lack of time, wrong textbook, or just nervous mind. The score does not tell which one. If he
    guesses wrong, for example he reduces sleeping when the real cause was tiredness, next result will be even worse. So
    what teaches him is the analyzing after failure, and this is separate work. Many people skip it because looking at
    the own test paper again is shameful.

    Also, in order to use the lesson, second chance is needed. Person who has rich family can close his first store and
    open another one more wisely. Person who borrowed all the money learns exactly same lesson, but he spends next ten
    years for paying back. We hear the speech only from the first person, because nobody invites the second to the
    stage. That is why failure looks more helpful than it is.

    Therefore, I agree with the saying only under conditions. Failure should be small enough to try again, and we should
    be able to find its cause. Rather than telling young people not to be afraid, it is better to teach them how to fail
    in small size.
  - >-
    In my city the council is discussing if the buses should be free. It seems a beautiful idea, but I think that the
    same money could be spent in a better way.

    The objective is to have less cars in the centre. So we have to ask why the drivers don't take the bus today. Surely
    is not for the price, since between petrol and parking they already pay much more than a ticket. They drive because
    the bus passes every forty minutes and then remains blocked in the same traffic. A free bus that arrives late is
    still a bus that arrives late.

    Who would change habits, then? Above all the people that now go by foot or by bicycle, who would jump on for two
    stops. We would have buses more crowded and the same number of cars. In addition the company, without the money of
    the tickets, would have difficulty to buy new vehicles just when it needs them.

    It is true that for some citizens, like the unemployed, also a ticket is heavy, and nobody should renounce to a job
    interview for this motive. But to help them it is sufficient a special card. There is no need to make a present also
    to the lawyers.

    For these reasons I would keep the tickets and use the money for more frequent rides and reserved lanes. When a
    driver stopped in the queue sees the bus overtake him every morning, he will begin to think about it.
  - >-
    Having more choices is generally thought as more freedom. Up to a point this is right. If there is only one job in
    the town, the boss can behave to you however he wants, and when a second job appears, he has to be polite. Even if
    you never go there, that option protects you.

    But the fiftieth option doesn't do the thing that the second one did. You were already able to escape. It only
    brings one more thing to be compared, and comparing eats time. The person who is searching a film during one hour
    and then sleeping without watching is not more free than his grandfather who had two channels.

    There is also a problem which starts after the decision. Every option that we left has one side better than ours.
    One was cheaper, the other was nearer, another was more beautiful. In our mind we join these sides and create a
    perfect thing which was never in the shop, and near it our real choice looks poor. Besides, among fifty options, if
    the result is bad we can't blame anybody except ourselves.

    Despite this, I don't want the state or someone else to reduce the options for me, because the one which is
    unnecessary for me may be the only suitable one for another person. According to me the solution is personal. Before
    looking, we should decide what we need, and when we find it, we should stop to look.
  - >-
    Is better to have many friends or few friends? I have thinked about this and I prefer few, but with one observation.

    The friendship needs time, and the week has the same size for everybody. If I divide my free time for thirty
    persons, each one receives a little coffee sometimes. In this coffee we only tell the news, how is the work, how is
    the family, and it finishes. The difficult things people just speak after two or three hours, when the news are
    over. So who has many friends is always repeating the beginning of the conversation.

    Other point is the help. When a person of a big group is sick, everybody imagines that somebody closer is going to
    visit. When you have only three friends, they know that don't exist other people, and they go.

    Now the observation. My close friends know the same things and the same places that I know. If I need a job or a
    room for rent, they want very much to help, but they don't have any new information. Who has it is that colleague
    that I see one time in the year. Also a friend can marry or move of city, and all new friend was first only a known
    person.

    So I give the most part of my time for few people, but I continue being nice with the others and I don't close the
    door.
  - >-
    Whether success comes from hard work or from luck is an age-old debate. Successful people themselves are mostly
    voting for hard work, and they are not lying, since they did work hard. But they are comparing themselves with the
    wrong persons.

    If we compare a topper with somebody who never opened the book, then definitely effort explains the gap. Now compare
    him with the candidate who missed the seat by one mark. Both were getting up at five, both sacrificed all the
    festivals. At that level everyone is hardworking, so hard work cannot be the thing which separates them. What
    remains is who got fever that week and whose favourite chapter came in the paper. Strangely, the tougher the
    competition, the more luck decides at the top.

    Secondly, even the chance to put in effort is not given equally. For studying six hours one needs six hours, and a
    child who is fetching water or minding the shop is not having them. Nobody has earned the house in which he took
    birth.

    Does it mean we should sit idle and leave all to fate? Not at all. Luck chooses only among those who have reached
    the final round, and the person who keeps on attempting gives it more occasions to choose him.

    Hence I feel we require both the beliefs, for different purposes. While planning my own tomorrow I should think
    about effort, as that alone is in my hands. While judging another man's poverty, I should remember luck.
  - >-
    Dear teacher, you asked us if children should have homework in primary school. I think no, only reading.

    The small child is in the school six hours. When he come home he is tired and he can't think good. Exercise that
    needs ten minutes in morning needs one hour in evening, with crying. So he learns little mathematics, but he learns
    very well that mathematics is horrible.

    Second thing, at home is no teacher. If child understood the lesson, he don't need twenty same examples. If he
    didn't understood, he will do twenty times the same mistake, and now the mistake is strong in his head. Somebody can
    say that parents will help. But one mother is engineer and other mother works in night or don't speak the language.
    Then the mark is for the mother, not for the child. And teacher sees a perfect notebook and thinks that everything
    is clear, and she goes to next topic.

    Why reading is different? Because for read fast you need many, many hours, and school don't have so many. Also child
    can choose a book what he likes, and he can do it in bed, and he don't need a parent who knows the answers.

    So my opinion is: exercises in the class, where somebody can correct them, and at home fifteen minutes with a story.
  - >-
    Forgiveness is frequently presented as something we owe to anyone who apologises. I would like to question this,
    although I do believe that forgiving is, in most cases, the wiser course.

    To begin with, if an apology obliged us to forgive, it would be a kind of price, and anybody willing to pay it could
    hurt us whenever it suited them. The injured person would even end up as the guilty one, for being too slow. An
    apology only has sense as a request, and a request can be refused.

    Why forgive, then? Mainly because resentment needs maintenance. In order to stay angry I have to go over the scene
    again and again, so that something which was done to me once happens to me daily. Meanwhile the offender, whom all
    this is supposed to punish, may well have forgotten the matter. It is hard to think of a penalty which is worse
    aimed.

    The usual objection is that by forgiving we invite the person to repeat. But this confuses two decisions, one about
    the past and one about the future. I can sincerely stop wishing harm to a friend who revealed my secret, and still
    never tell her another. Trust is a prediction, and it should change only when her behaviour gives me new evidences.
    I suspect many people hold on to their anger just because they think that letting it go means opening the door
    again.

    All things considered, nobody is entitled to our forgiveness, but once we separate it from trust, it costs much less
    than we feared.
  - >-
    In this modern era, many company let the staff work from home. In my opinion it is good for the senior but it is not
    good for the new worker.

    The senior already know what to do and who must be asked. For them the office is mostly disturbance, plus two hours
    in traffic jam. At home they can finish more fast and still have energy for the family. So it is make sense if they
    don't want to come back.

    But we must remember, the disturbance for the senior is actually the lesson for the junior. New worker learn by
    asking small question to the next table, and by hearing how the senior talk with angry customer. At home he must
    send message or make a schedule for call, and he feel shy to do that only for small thing. So he just guessing.
    Moreover, there are many thing that he don't know that he don't know, and for that he cannot ask at all. Somebody
    must see his screen and say, "Wait, not like that."

    Some company try to solve with rule that only junior must come. This is useless, because they will sit together with
    other people who also confused. Free choice of the day is also not work, since everybody choose different day.

    Based on the explanation above, I suggest all the team come on the same two days, and the rest at home. The senior
    lose a little comfort, but long time ago they also learned by disturbing somebody.
  - >-
    Our elders say that the one who has walked the road knows where the holes are. For this reason young people are
    expected to follow the advice of the old. I respect this saying, but it is true only so long as the road has not
    been changed.

    Some roads are the same in every generation. Jealousy, debt, pride and grief behave today just as they behaved
    before. On such matters an old person has an advantage which cleverness cannot replace, namely that he has seen how
    the stories end. A youth sees a charming man who drinks a bit too much. His grandmother has seen several such men,
    and she has also seen them twenty years later. It would be foolishness not to listen to her.

    Other roads have been rebuilt completely. When the same grandmother advises on which course to study or how to look
    for employment, she is describing offices which are no longer there. The danger is that she speaks with equal
    confidence in both cases, because the method truly worked for her, and she has not had to apply for a job since.

    What then should a young person do? I think he should politely ask for the reason behind the advice. If she says,
    "Become a clerk," and the reason is that a family needs an income which does not depend on the rains, then he can
    keep the reason and look for the work which offers that security today. In that way he has neither obeyed blindly
    nor thrown away what she knows.
  - >-
    Many people are afraid to be bored, and they take up the phone as soon as it gets quiet. I mean that we lose
    something on this, even if boredom in itself is not nice.

    Boredom is a signal, a bit like hunger. It tells that what we are doing now is not giving us anything, and it gets
    stronger until we do something about it. Most things that are worth doing has a heavy start. You must find the
    guitar and tune it, or call a friend who maybe says no. We only bother to get over this start when sitting still has
    become even worse.

    The phone is just funny enough to turn off the signal. It is like eating sweets before dinner: you are not
    satisfied, but you are not hungry enough to cook either. Therefore a whole evening can go without that we were bored
    and without that we did anything we remember.

    Of course it is not all boredom that is useful. A person who stands by a machine eight hours gets the signal all the
    time but is not allowed to follow it. That makes nobody creative, only tired, and I understand well if he wants
    something in his headphones.

    So boredom is good for us when we are free to answer on it. On a Sunday with nothing planned, it can be smart to
    hold out the first twenty minutes and see what we start with.
  - >-
    Should zoos be closed? When I was child I loved the zoo, so this question is not easy for me.

    The people who defend zoos says that they save animals from disappear. For some animals it is true. A rare frog or
    small bird can have babies in a little place, and later the babies can go back to the nature. And the frog don't
    suffer much, because in the forest also it stays all its life near one pond.

    But this reason don't work for elephant or polar bear. They are made for walk very far, and no city has so much
    land. Also they almost never go back to the wild, because they didn't learn from their mother how to find food
    there. So they are not in the zoo for be saved. They are there for sell tickets.

    The zoo can answer that these tickets pay for the frogs, because nobody travels to see a frog. I think it is their
    best argument. But it means one animal must be unhappy for fifty years like an advertisement. And I am not sure it
    is necessary, since many families pay for aquarium or butterfly house, where there is no elephant.

    To sum up, I would not close the zoos. I would tell them to don't replace the big animals when they die. The zoos
    will be smaller and maybe more poor, but they will do the thing that they say they do.
  - >-
    It is commonly believed that a brave person is person who doesn't feel fear. I can't agree with such definition.

    Let's imagine two people who have to speak in front of full hall. First one loves attention and sleeps well before.
    Second one has wet hands and wants to escape, but he goes on the stage. They did exactly the same, however only
    about the second we would say that he was brave. The first didn't have anything to overcome. It shows that fear is
    not opposite of courage, but rather its condition.

    What is more, lack of fear often comes from lack of informations. Small child runs on the street calmly, because it
    doesn't know what a car can do. If the definition was correct, we would become less brave with every thing which we
    learn, and it sounds absurd.

    On the other hand, not every acting against fear deserves for respect. A boy who jumps from the bridge because
    colleagues are laughing at him is also afraid and also does it. But he risks very much for nothing, and in fact he
    only obeys the bigger fear, that is fear of the laugh. For him the courage would be to say no and go down by stairs.

    Taking everything into consideration, brave is somebody who sees the danger, feels it, and decides that something
    else is really more important. It is quite good news, because it means that we don't have to wait until we stop
    being afraid.
  - >-
    "Follow your passion" is the advice that young people hear the most when they choose career. It sounds warm, but I
    think the order is opposite.

    First of all, at eighteen we can only love the things we have already met. Almost every teenager has met music,
    sport and games, and almost nobody has met insurance or water treatment. If all of us follow the passion, we will
    crowd at the same few doors, where the salary is low exactly because so many people are willing to do it for love.
    Meanwhile, a job which might suit us perfectly is never tried.

    Secondly, enjoying a hobby is not the evidence that we will enjoy the job. A person who like baking makes what she
    wants, when she wants. A baker makes the same bread at four o'clock every morning. Maybe the thing she loved was the
    freedom, and it is the first thing to disappear when customers come.

    On the contrary, interest often grow after skill. When we become good at something, we start to notice the details,
    people ask our opinion, and the boss lets us decide by ourself. These things make nearly any work more pleasant, but
    they need some years to appear.

    I do not mean that feeling should be ignored. If someone hates blood, he should not study medicine, since he will
    not last until he becomes good. But among the jobs we do not hate, it is wiser to choose one that people need and
    give the passion time to come.
  - >-
    My opinion is that it is not good to lend money to a friend. It looks like kind thing but it change the friendship.

    Before, the two friends are same level. After, one is like a bank. If I lend to my friend and next week I see him
    with new shoes, I think, "This is my money." Before I was happy for his shoes. And he know I am thinking this, so he
    feel shame and he don't want meet me. We did not fight, but we see each other less and less.

    Also a real bank can send letter and say pay now. I can not, because if I ask, it is like I say I don't trust you.
    So when he have many debts, he pay first the bank and the house owner, and me last, because I am the one who will
    understand. The more good friend I am, the more late I get my money.

    But what if the friend is really in trouble, for medicine or for food? I can not say, "Sorry, I protect our
    friendship," and go home. That friendship is nothing. In this case I think how much I can lose with no problem, and
    I give it like a present. Maybe it is smaller than he asked. But nobody is waiting and nobody is hiding, and
    tomorrow we can drink tea like always.
  - >-
    There is no doubt that competition makes people try harder. The question is what exactly do they try harder to do,
    and here I have my doubts as to whether it is better than cooperation in the education.

    In a competition there are two ways to win: to become better or to have the others become worse. Between two runners
    the second way is difficult, as each has his lane. In a classroom it is very easy. It is enough not to lend my
    notes, or to say that I didn't understand the exercise either. So when the teacher ranks the pupils, she makes it
    costly for them to explain things to each other. This is a double damage, because the one who explains also learns.

    Furthermore, a race motivates only those who have hopes. The three or four best fight for the first place, while the
    rest understand from October that it does not concern them. For a weak pupil it becomes even logical not to study,
    since it is less humiliating to come last without trying. Thus the method gives energy to those who needed it the
    least.

    It must be admitted that cooperation can become too comfortable, with everybody praising everybody and no one
    checking if the work is good. Some comparison with the outside is necessary.

    For this reason I would put the opponent outside of the room. Let the class compete with another school, and let the
    result of every child count. Then the strong pupil, if he wants to win, has to sit next to the weak one.
  - >-
    Do we have to keep all the traditions of our grandparents? Some say yes because it is our identity, and some say
    they are only old habits. From my point of view we need to examine them one by one, but slowly.

    I say slowly because the use of a tradition is not always visible. A yearly feast with complicated dishes seems a
    waste of time, we could buy everything ready. But because the dishes are complicated, the whole family must come
    early and work in one kitchen, and because the date is fixed, nobody can say "maybe next month". If we cancel it and
    promise to meet whenever we like, we discover that we never meet. The useless part was doing the job.

    However, being old is not a proof of being good. A custom can live for centuries just because the people who suffer
    from it had no right to speak. If always the same persons are cooking and always the same persons are sitting, of
    course the sitting ones find it a beautiful heritage. So the right one to ask is who pays the cost. If she also
    wants to continue, fine.

    And very often we are not obliged to choose between keeping and throwing. The men can enter the kitchen and the
    feast is still the feast. Our grandparents also changed what they received, only they forgot to tell us. A tradition
    which is not allowed to change will be left completely by the first generation that is free to leave.
  - >-
    Recently many schools forbid the smartphone during all the day. I am a student and I use my phone a lot, but I agree
    with this rule.

    Some of my classmates say that we must learn self-control, and forbidding doesn't teach it. But the fight is not
    fair. The applications are made by clever adults whose job is to make us look again. Even when I win and don't touch
    it, half of my head is busy with not touching, and only the other half is hearing the chemistry. We have all the
    evening and the weekend to practise self-control.

    Why also in the break time? Because this is a thing one person cannot decide alone. If I put away my phone but all
    the others are looking down, I have nobody to talk, so after two minutes I take mine again. Maybe many of us prefer
    talking, but each one is waiting the others. Only a rule for everybody can make us look up in the same moment.

    Parents worry about emergency. I understand, but the school office has a telephone, and if something bad happened in
    my family, I prefer that a teacher tells me in a quiet room than to read it under the desk.

    There should be exception for students who need it for health, like checking their sugar. For the rest of us, a
    locked box until three o'clock is not a tragedy.
  - >-
    Everybody tells us not to compare ourselves with others. It is a kind advice, but is it possible, and would it be
    even good?

    I think without comparing we could not know the most basic things about us. Is my salary fair? Am I a fast reader?
    The words fair and fast have no meaning for one person alone. Many workers have found out that they are cheated only
    by looking at the colleague, and it is not by chance that employers dislike such looking. Also, when someone similar
    to me manages something, I learn that it can be done.

    The trouble is that we mostly compare in an incorrect way. About myself I know everything, the doubts and the bad
    mornings too, while about the others I know only what they decided to show. Naturally I lose. In addition I take the
    career from one acquaintance, the figure from a second and the happy marriage from a third, and I expect all three
    from myself, although none of them has all three. The one with the career maybe paid for it exactly with the
    marriage.

    So instead of stopping, I would suggest to compare more thoroughly. When I envy somebody, I should ask whether I
    would take his whole life, together with the price. If not, the envy usually passes by itself. If yes, then I have
    learned what I want, and I also know whom to ask about the way there.
  - >-
    Some people make plan for everything and other people just see what happen. Which is better way to live? I was
    thinking plan is the enemy of freedom, but now I changed my mind.

    The reason is, if I don't decide my time, it doesn't stay empty. Other people decide it. Somebody ask a favor, some
    message come, and the day is finish. The things that are important but not noisy, like exercise or study language,
    never ask me anything, so they always lose. Plan is the only way to give them a turn.

    Also some good things need many steps in correct order. Nobody becomes nurse by a sudden feeling on Tuesday. You
    have to apply before, and save money before that.

    However, plan has a weak point. The person who made it is me of the past, and she knew less than me of today. If I
    decided at fifteen to be a lawyer and at twenty I find I hate arguing, it is strange to obey a fifteen years old
    girl. And the more far the plan goes, the more things she didn't know.

    So I think near future should be planned in detail, and far future only the direction. And I change the plan when I
    learned something new, but not when I am just tired. Because the girl who made the plan already knew I will be tired
    sometimes.
  - >-
    Tourism is often described like a blessing for small towns. Coming from a coast where it is almost the only
    industry, I would say it is a blessing for whom owns a building, and much less for the others.

    The mechanism is simple. A visitor can pay for three nights what a local family pays for a month, so every owner who
    knows how to count prefers the visitor. The waiter gets a job thanks to tourism, that is true, but thanks to the
    same tourism he cannot any more rent a flat near this job. And his salary arrives five months per year, while he
    needs a roof for twelve.

    When the families go away, the rest follows. The school has not enough children, the shop of tools becomes a shop of
    magnets, and in winter the streets are dark. In the end even the tourists are disappointed, because they came to see
    a living town.

    Still, I do not join those who write "go home" on the walls. Before the hotels the young people were leaving too,
    since there was no work at all, and the fish will not return just because the guests stop coming.

    What we need is to limit the particular thing which makes the harm. A guest in a hotel or in a spare room takes
    nobody's home, while a guest in a whole apartment does. The town should therefore give only a fixed number of
    licences for such apartments, and welcome everybody else.
  - >-
    What is more important for a leader, to speak well or to listen well? Most of people choose their leaders by the
    speaking, but I believe listening is more needed.

    The higher a person goes, the less he sees by his own eyes. The worker knows that the machine is making a strange
    sound, the seller knows why the customers are leaving. The manager knows only what these people tell him. So his
    decisions can not be better than the news which reaches to him.

    And bad news does not reach easily. Nobody likes to say to his boss that your plan is not working. If the boss
    becomes angry or interrupts even one time, everybody learns the lesson, and from that day he hears only that all is
    fine. Here a talent in speaking can even be dangerous, because such a leader wins every discussion, also when he is
    wrong, and the person who was right goes back to his desk.

    Of course a leader can not only listen. Ten people will give him ten opinions, and finally he must choose one and
    convince the other nine. For this he needs words. But even here, people accept a decision against them much easier
    when he can repeat their objection correctly and tell why he did not follow it. And how can he repeat it if he did
    not hear?

    In conclusion, both skills are useful, but the good speaking is depended on the listening which came before.
  - >-
    I live in a village before and now I live in big city. People ask me which is better for children. I think village
    is better for small child and city is better for teenager.

    Small child need simple things. He need place for run and other children. In village he open the door and go,
    because there is few cars and all neighbours know him. In city the park is maybe more beautiful, but he can go only
    when mother have time. So he stay in the room and watch cartoon. The museums and the big library is not important
    for him, he is happy with a stick.

    But when he is fourteen, the same things become bad. All neighbours know him, so he can not try new hair or new
    friend without everybody talk. And now he have his special interest, maybe piano, maybe robots. In village there is
    no teacher for this and no other boy who like it. The bus go two times in a day, so he must ask father for drive
    him. Now he is the one who wait for parents, and the city boy take the metro alone.

    So both children want same thing, to go out by himself. Only the place that give this is different in each age. If
    family can not move two times, I think small town with a train station is good answer.
  - >-
    Few statements sound as generous as "everyone should be treated the same". Yet I am not convinced that this is what
    fairness consists of.

    Suppose that a teacher gives precisely ten minutes of help to every pupil. The one who had understood already is
    bored, the one who needed fifteen remains lost, and nobody can complain of discrimination. Something has evidently
    gone wrong. The purpose of help is understanding, and she has distributed the minutes while forgetting what they
    were for. Moreover, an identical rule is always designed with somebody in mind. The same staircase for all is a
    neutral arrangement only in the eyes of those who can walk.

    It would be tempting to conclude that we should always adapt to the individual. However, the same teacher would be
    acting unfairly if she adapted the marks, giving a pass to one pupil because his life is hard. A mark is meant to
    report what someone can do, and a kind report is simply a false one. There is a further risk: once exceptions are
    available, they tend to go to those who are best at asking for them, who are rarely the neediest.

    The way out, I would argue, is to ask whether a difference between people is relevant for the thing being handed
    out. Need is relevant for help and irrelevant for marks; being the mayor's son is irrelevant for both. Whoever
    treats two people differently should be able to state the reason aloud in front of the two. Where no such reason
    exists, the same treatment remains the right one.
  - >-
    Nowadays it is very common to hear that we must save for the future. Other people answer that life is short and we
    have to enjoy now. Both have the same argument, that nobody knows what will happen, so this argument alone can not
    decide.

    I think first we need a small saving, before any pleasure. The reason is that being without money is expensive. If
    my fridge breaks and I have nothing, I must ask a credit, and finally I pay one fridge and half. Also a person with
    some months of salary in the bank can say no to a bad boss. So this money is not sleeping, it gives me tranquility
    already today.

    After this point, it depends of the thing that I want to buy. Some pleasures can wait without problem. A good sofa
    or a nice car will be equally comfortable when I am sixty. But other pleasures have a date of expiration. I can not
    travel with my little children when they are forty, and I can not invite my father to a restaurant when he is not
    here. If I save this money, later I will have it with interests, but the thing is not for sale anymore.

    To sum up, my order is this one: first the emergencies, second the things that only can be done now, third the old
    age, and the sofa at the end. The mistake of many people is not that they spend, is that they begin by the sofa.
  - >-
    With the development of translation software, some people think there is no need to learn foreign language any more.
    As a person who has suffered from English for ten years, I really hope they are right. Unfortunately I think they
    are only half right.

    For getting information, machine is already enough. If someone only want to read a menu or ask the way once a year,
    spending thousands of hours is not reasonable. Teachers should admit this honestly.

    But making friends is not getting information. At a dinner table, five people talk at the same time, and a joke is
    only funny for two seconds. When my phone finish translating, they have changed the topic. People will be polite to
    me and wait, but waiting is tiring, so next time they may not invite me. For anyone who plan to live or work with
    foreigners, this small delay decides whether he is a guest or a member.

    Besides, the machine's mistakes look just as smooth as its correct sentences. It may turn my polite refusal into a
    rude one, and I will smile and send it. Only a person who knows some of the language can feel something is wrong. So
    the more important the message is, the less I dare to depend on it totally.

    All in all, fewer people will need foreign language, but those who need it will need a quite high level, because the
    easy part has been taken by machine. Maybe our classes should spend less time on asking the way and more time on
    real conversation.
  - >-
    A person who changes his opinion is often called weak. In the politics it is almost an insult. I find that this is a
    strange way to see the things.

    We all formed the most of our opinions when we were young and knew little. It would be a miracle if they were all
    correct. So if somebody tells me proudly that he thinks exactly like thirty years ago, there are two possibilities:
    or he was a genius at twenty, or he has not listened since. The second is more probable.

    Besides, to admit an error is the more difficult option. One must support the smile of the adversary and sometimes
    the anger of his own friends. Continuing to repeat the old phrase costs nothing. I don't see why we call strong the
    one who does the easy thing.

    Yet the suspicion has a base. We know people who always agree with the last person who spoke, or who discover new
    convictions just the day when these become profitable. With them it is impossible to build anything, because we
    don't know where they will be tomorrow.

    The difference, it seems to me, is in the cause of the change. We can ask: what do you know now that you ignored
    before? The serious person has an answer, he can show the fact or the argument. The other can only show that the
    public has changed. So I would not count how many times somebody changed his mind. I would ask him this question.
  - >-
    Is it good for students to have part-time job? My answer is yes, but the hours must be small.

    Job teach something that school cannot. In school, if I am late, only I get the problem. In the shop, if I am late,
    other worker cannot go home to her baby. It was first time I understand that somebody really need me. Also I learned
    the price of things. Now when I see a jacket, I think this is twelve hours of standing, and many times I don't want
    it anymore.

    But these lessons are finish quickly. I can learn them with one day in a week. If I work five days, I don't learn
    five times more, I only wash five times more cups. And the time must come from somewhere. First it come from sleep,
    then from the morning class. The danger is that the job always look more urgent, because manager call me when I am
    absent and professor don't call. So the student slowly choose the small money of today and lose the diploma that he
    is paying for.

    I know some students have no choice, they must work many hours for the rent. For them my advice is useless, and it
    is better that university allow them to study more slowly with no extra fee. But if you can choose, work only
    Saturday.
  - >-
    Being alone and being lonely are often mixed with each other. In my opinion a person needs some time alone, and it
    even makes him better company.

    When we are with others, we are all the time adjusting a little. We laugh when they laugh and we say that the plan
    is fine. This is not lying, it is normal politeness, but it happens so fast that we don't have time to notice what
    we would have thought ourselves. Only on the way home it comes to mind that actually I did not like the plan. A
    person who is never alone does not have this way home.

    Secondly, the one who can not stand an empty room has to accept any company. He stays with friends who treat him
    badly, because the alternative is worse. If an evening alone is quite okay for me, then my friends can know that I
    came because of them.

    It must still be said that the dose matters. Alone nobody corrects our thoughts, and a small worry, such as why she
    did not answer, can grow in a week to a whole theory. One sentence from another person would have ended it. Also
    meeting people gets harder the longer the pause has been, so solitude can turn into loneliness without any decision.

    I would say the time alone is healthy as long as there is somebody whom I could call, and I sometimes also do it.
  - >-
    Should the government put a tax on sugary drinks? Those who are against say that what I drink is my own business. I
    understand them, but I am in favour of the tax.

    First and foremost, it is not completely my own business. In our country the hospitals are paid by everybody, and
    diabetes is a sickness that is treated for many years. The person who drinks only water is already paying for the
    soda of his neighbour. The tax just moves a part of this bill to the bottle. And nothing is forbidden, you can still
    buy it.

    The second reason is about the factories. If the tax is according to the grams of sugar, the company can escape from
    it by changing the recipe, and it will do so, because it wants to stay cheaper than the competitor. Then even the
    customer who never thinks of his health is drinking less sugar. No poster in a clinic can achieve that.

    The most serious objection is that the poor will feel the tax and the rich will not. This is correct. It is
    especially unjust in the places where the tap water is not safe, since there people cannot simply shift to a free
    drink. For that reason the money collected should go first to clean water in those same neighbourhoods and schools.

    With this condition, I believe it is a good tax, and it is one of the few which succeeds when it collects less every
    year.
  - >-
    They say that a gift is only real if we expect nothing. Then, since helping others makes us feel good, some clever
    people conclude that all kindness is selfish. I think there is an error in this reasoning.

    Let us ask why the helping feels good. If I didn't care at all about my neighbour, her relief would leave me cold,
    like the result of a sport which I don't follow. I am glad because I wanted her to be well, and now she is. So the
    pleasure comes after the caring and depends from it. It cannot be used as a proof that the caring doesn't exist.

    Also, imagine the opposite person, who carries your bags and feels nothing, or even hates it. According to the
    theory he is the only really kind man. But nobody would like to have him as friend. When a definition gives the
    prize to the wrong person, we should change the definition.

    Surely there is also false kindness, made for the photograph or for asking a favour later. But we can recognise it.
    Such a helper loses interest when nobody is watching, and he is annoyed if someone else solves your problem first.
    The sincere one is happy in that case too. If we call both of them selfish, we only lose a word which was useful for
    telling them apart.

    Therefore I don't think that we must be suspicious of our good feeling. To be a person who enjoys the good of others
    is just what kind means.
  - >-
    Many parents give money to the child when he clean his room or wash the dishes. They say it teach him about work. I
    don't think it is good idea.

    Nobody pay the mother for cook. Nobody pay the father for wash the clothes. They do it because they live in the
    house. The child also live in the house and he also make the plates dirty. If we pay him, we tell him that the
    plates are the problem of parents and he is only helping like a worker from outside.

    And a worker can say no. One day he have enough money from his birthday, and he say, "Thank you, today I don't need,
    you can wash." What the parents can answer? They made this rule. Or they ask him a small thing, like bring water for
    grandmother, and he ask how much.

    Also we must think about future. When he is adult and live alone, no one will give him coin for clean the toilet. If
    he did it only for coin, he will stop.

    It is true that children need to learn about money. But they can learn with a little money every week, not connected
    with cleaning. When they spend all on Monday and have nothing on Friday, it is good lesson. And for a big special
    job, like paint the wall, that parents would pay to another person, I think it is okay to pay the child.
  - >-
    "If you do something, do it perfectly." I was raised with this sentence and it took me long to see what is wrong
    about it.

    The first problem is arithmetical. The first hours spent on a task improve it enormously, whereas the last ones move
    a comma here and there. But these last hours are just as long as the first, and they are taken from some other task
    which has not even been started. The perfectionist believes that he refuses to compromise. In reality he delivers
    one flawless thing and neglects three, which is also a compromise, only not a consciously chosen one.

    The second problem is that he learns slowly. We improve mainly through showing our work and hearing what is wrong
    with it, and he shows nothing until it is too late for changes. Worse, he avoids whatever he cannot do well at once,
    and that includes every new skill. High standards thus end up keeping him at the level where he already is.

    One could object that nobody wants a surgeon who is satisfied with "good enough". I certainly don't. But the surgeon
    is extremely careful because an error there cannot be undone, and the same woman probably writes her shopping list
    quite sloppily. She adjusts her care to the consequences. That is exactly the ability which the perfectionist is
    lacking, since for him every error has the same consequence, namely shame.

    I would therefore correct the sentence of my childhood: before you do something, find out how well it needs to be
    done.
  - >-
    Would you like to be famous? Many young people answer yes immediately. I think what they really want is to be loved,
    and the fame is a bad road for arrive there.

    To be loved, somebody must know you. But the public knows only a picture, which was selected and cleaned by other
    people. When they shout that they adore you, you know that it is for the picture, and so you become afraid that they
    discover the rest. The applause that should give security gives a new thing to lose.

    In addition, fame damages the love that you could have in the normal way. An ordinary person knows why her friends
    are with her, because there is no other advantage. A star has to ask herself with each new person what does he want.
    Even the sincere ones can not demonstrate it, since the false ones say exactly the same words.

    Last but not least, you can not resign. A rich man who is tired of being rich can give the money, but nobody can ask
    the people to forget his face. Often the income finishes first and he continues being recognised in the supermarket.

    I admit that for a singer or a writer some fame is necessary, because without public they can not live from their
    work. But for them it is a cost of the profession. To wish the fame alone, without a work that you love, is like
    wanting the bill without the dinner.
  - >-
    In my view, rules should be followed in most cases even when we think they are unnecessary, although there is a
    limit.

    The difficulty is that everybody who breaks a rule thinks it is unnecessary in his case. The driver who passes the
    red light at night is sure that the road is empty. Usually he is right. But the accidents happen exactly in the
    times when he was sure and wrong, and from inside these two situations feel same. The rule was made for the moment
    when our judgment fails, so we cannot leave it to our judgment.

    Moreover, a rule lets strangers predict each other. I can cross on green without examining the face of each driver.
    If people obey only when they agree, I must guess what everyone thinks, and all of us become slower, including those
    who never broke anything.

    Nevertheless, some rules are not just inconvenient but cruel, and history would be much worse if nobody had
    disobeyed them. How can I know that I am such a person and not only a impatient driver? I suggest one test: am I
    ready to do it openly and explain my reason? Someone who fights an unjust rule wants to be seen, because he wants it
    to be changed for all. Someone who cheats looks around first. He actually likes the rule, and hopes the others will
    continue keeping it.

    If I notice that I am looking around, I should probably wait for the green.
  - >-
    Today we can buy almost everything in internet. Is it bad that small shops are closing? I think yes, it is a loss,
    but I don't blame the customers.

    Internet is cheaper because it don't pay for a window on the main street. For a family with little money this is
    important, and we can't tell them to pay more for romantic reasons.

    But the shop gives some things that are not in the price. Its light makes the street safe in evening. The seller
    keeps your key, and he notices when the old lady didn't come for her bread two days. I receive these things also if
    I never buy there. And here is the problem. Everybody wants that the shop exists, and everybody hopes that the
    neighbours will buy. Some people even try the shoes in the shop and then order them online. So the shop can die even
    when all the town loves it.

    Because of this, posters with "buy local" don't help much. My one purchase will not save the shop, but I feel the
    higher price for sure.

    If the benefit is for all the street, then all the street should pay a little, like we pay for the lamps. For
    example the town can take less tax from small shops, or pay them for keeping the parcels. Then people will come in
    for their internet box, and maybe they buy also some milk.
  - >-
    People often say that childhood is the happiest time of life. It is interesting that only adults say so. Children
    themselves are always wanting to be older.

    I think the adults make a mistake in calculation. They look at their present worries, such as rent and job, and they
    remember that as a child they did not have these. So they conclude they had no worries. But the child had other
    ones. To be not invited to a birthday looks small from here, because we know that it passed. The child does not know
    it will pass. He has no experience of recovering, so every sadness feels like forever.

    Also, the reason why a child has no responsibility is that he has no power. He cannot choose where to live, what to
    eat, or who sits next to him. If an adult is bullied in the office, at least he can look for another office. A child
    must go back to same classroom every morning. If his home is kind, he is lucky, but if not, there is no exit.

    Certainly children have one advantage. Everything is first time, so snow or a train can give a joy which we cannot
    feel any more. Their happiness goes higher than ours. But their unhappiness goes deeper for the very same reason,
    and memory, like a family album, keeps mainly the good days.

    Therefore I would say childhood is the strongest time, not the happiest. Personally I do not want to go back.
  - >-
    The question of whether voting should be compulsory divides opinion. After some hesitation, I have come to support
    it.

    Politicians, like shopkeepers, attend to those who turn up. If the young and the poor vote less, it is rational to
    neglect them; being neglected, they conclude that politics has nothing to offer and vote even less. Neither side has
    a motive to make the first step. An obligation breaks this circle from the outside, as every party knows in advance
    that these people will be there and must prepare something to tell them.

    It would also alter the tone of campaigns. At present, a candidate can win without convincing a single opponent,
    merely by frightening his own supporters enough to get them off the sofa. If they are coming anyway, the only votes
    left to gain belong to the undecided, who are seldom attracted by shouting.

    Opponents reply that uninformed citizens would choose at random. Some would, no doubt. But the current system does
    not select the informed, it selects the passionate, which is hardly the same thing. A tired nurse who skips the
    election may understand the hospitals better than any activist.

    The objection I take more seriously is that refusing all the candidates is itself an opinion. For this reason the
    paper must include a box for "none of them". Such a protest would in fact be louder than staying at home, since
    nobody could dismiss it as laziness. With that box, and a fine no heavier than a parking ticket, half an hour every
    few years seems to me a reasonable demand.
  - >-
    Is it better to be optimist or pessimist? My friends say optimist, of course. But I think it depend on the time,
    before the decision or after.

    Before the decision, pessimist is more useful. He think, maybe it will rain, maybe the customers will not come. So
    he bring umbrella and he don't borrow too much. The optimist don't prepare, because why prepare for a thing that
    will not happen? And his good feeling can not change the weather.

    But after we start, it is different. Now the result depend on how much we try, and how much we try depend on what we
    believe. If I think nobody will give me job, I send only two letters, and I speak with sad face in the interview.
    Then really nobody give me job, and I say, you see, I was right. But I made it right by myself. The optimist send
    fifty letters. He is wrong forty-nine times, but he need only one.

    Some pessimist say their way is safe because they are never disappointed. I don't agree. They feel bad all the weeks
    before the result, and if the result is bad they feel bad again. It is paying two times.

    So for the things I can not control, I expect the bad and prepare. For the things that my effort can change, I
    expect the good. Sadly many people do opposite. They buy lottery ticket with big hope, and they don't apply for the
    job.
  - >-
    Should a person be judged by his intentions or by the results of his actions? This question seems philosophical, but
    we meet it whenever somebody says "I didn't mean it".

    At first, results seem unfair as a measure. Two people leave a flower pot on the edge of the balcony. One pot stays
    there and the other falls on somebody. The two have done the very same thing, and the only difference was the wind.
    It is hard to say that one of them is a worse human because of wind.

    But if we look only to intentions, almost everyone is innocent. Very few people wish to harm. Most of the damage in
    life is done by those who meant well and did not bother to think. Besides, we cannot see inside the heads, so
    anybody can claim a good intention afterwards, and he may even believe it himself.

    I think the answer is that a real good intention includes checking. If I truly care for the people in the street, I
    ask myself whether the pot can fall. So both neighbours deserve the same blame, including the lucky one, for a
    danger which they could easily foresee. And if someone repeats the same harm after being told, his "I didn't mean
    it" has no value anymore.

    Repairing is a separate matter. Even when I could not foresee anything, the doctor must be paid by someone, and it
    should rather be me than the man who was only passing. In short, we should blame according to the care and pay
    according to the result.
  - >-
    Our school is thinking to stop the uniform. The main argument for keeping it is that it hides who is rich and who is
    poor. I want to discuss if this is true.

    Honestly, it does not hide. We all know who is rich from the shoes, the phone and where they went in holiday. Even
    the uniform shows it, because some have new one every year and some wear the one of their big brother. So if the
    teachers believe that we are all equal in their blue shirts, they are dreaming.

    But I still want to keep it, for a smaller reason. With uniform, it is normal to wear the same thing five days.
    Without uniform, the same thing five days becomes a joke for the class. A poor student can buy one nice pair of
    shoes, but she cannot buy a different look for every morning. So the uniform does not make her secret, but it saves
    her from a daily exam.

    Some students say that they cannot express their personality. It is a real loss, but we have the afternoon and
    weekend. And when I see my classmates on Saturday, they are mostly wearing the same brand anyway.

    One thing must change, however. Now we have to buy it from only one shop, with the logo, and it costs more than
    normal clothes. This destroys the only good reason. The school should just say white shirt and dark trousers, from
    any market.
  - >-
    Some people believe that we should trust nobody until he proves that he deserves. It sounds prudent. But how he can
    prove it? To show that he returns things, somebody must first lend him something. If all of us wait for the proof,
    the proof will never come.

    There is another defect in this method. The person who trusts too much finds out his errors, because he is cheated
    and it hurts. So with the years he learns to read people. The person who trusts too little never finds out his
    errors. The honest partner that he refused just goes away quietly, and no one sends him a bill for the friendship
    that did not happen. He thinks that he was never wrong, and he remains a bad judge of character all his life.

    Furthermore, people feel how we see them. When I am checked like a thief, I have no good name to protect, and I do
    only the minimum. When somebody leaves me his keys, I would be ashamed to disappoint him.

    Naturally I don't propose to give our savings to a stranger. The sensible way is to begin with something that we can
    bear to lose, a book, a small secret, a small job, and to increase each time it goes well. If the book doesn't come
    back, it was a cheap information. And we should be careful with anyone who wants to jump the steps and acts
    offended, because an honest person has no reason to hurry.
  - >-
    Why should we study history, if it is already finished? Many students ask this, specially before the exam of dates.

    The usual answer is, for not repeat the mistakes. I am not very convinced. The situations are never the same, and
    one can find a past example for any advice. One war started because the leaders were too hard, another because they
    were too soft. So which lesson we apply today? Everybody picks the one that he already liked.

    For me there is a better reason. The past is used in the discussions of the present, if we study it or not.
    Politicians tell us that before everything was better, or that some land was always ours. A person who knows nothing
    can not answer, he only can believe. To leave history out from the school doesn't give us a people without history,
    it gives us a people with the version of who shouts more.

    Also, history shows that the normal things had a beginning. If I think that the weekend or the vote of women always
    existed, I will not imagine that they can be lost, neither that other things could be won in the same way.

    But if these are the reasons, the classes should be different. Memorising a list of kings doesn't protect me from
    any lie. We should read two stories of the same event and learn to ask who wrote it and how he knew. Some dates are
    needed for this, but much less than now.
  - >-
    Many people think talent is most important for learn something. Other people think practice. I think practice, but
    talent is working in a hidden way.

    In the beginning talent is easy to see. Ten children start to draw and one is better. But this difference is small,
    all the pictures are still bad. Then what happen? Teacher say to this child, very good. He feel happy and he draw
    again at home. The other children hear nothing, so they go to play. After ten years he has drawn thousands pictures
    and they have drawn almost zero. People look at him and say, what a big talent. But the talent was small. It only
    decided who will continue.

    This is why I think the sentence "I have no talent" is dangerous. We say it after two or three weeks, and we compare
    with a person who did it for years. We don't have enough information yet.

    I don't say everybody can be champion. In the top, all people practice all day, so there the body and the born
    things make the difference. A short man will probably not be the best in basketball.

    But most of us don't need to be the best in the world. We want to swim, to sing with friends, to speak a language
    for work. For this level, practice is enough for nearly everybody. Some need one year and some need three, but they
    arrive to same place.
  - >-
    It is sometimes argued that governments should not spend on space research as long as there are hungry people on the
    Earth. The feeling behind this is decent, but the argument proves too much.

    If nothing may be financed until hunger has ended, then we must also close the museums, the stadiums and the flower
    beds in the parks. Hardly anybody demands that. Space is chosen as the victim because a rocket is so visible, it
    looks like money literally burning. Yet the money does not leave the planet. It is paid to engineers and welders,
    and it is a small slice of the budget.

    More importantly, a part of this spending serves precisely the poor. A farmer or a fisherman without insurance is
    the person who most needs to know that a storm is coming, and this warning comes from satellites. From above one can
    also see a harvest failing early enough to send grain. Cancelling all that in the name of the hungry would be a sad
    irony.

    However, I must be fair: this defence covers the machines which look down, and it does not cover sending people to
    plant a flag. Most of the cost of such trips goes on keeping the passengers alive and bringing them home, while a
    robot needs neither air nor a return ticket. Supporters like to hide these projects behind the weather satellites.

    My conclusion is thus to fund the satellites generously, the robots as we fund other science, and the flags only
    after more urgent needs.
  - >-
    When a friend is making a big mistake, should we tell or should we stay quiet? In my culture we usually stay quiet
    to keep harmony. But I have come to think we should tell, one time.

    The reason is that nobody else will do it. Strangers do not care, and enemies are pleased. Parents may say, but
    parents worry about everything, so their warning has little weight. Only a friend has both the information and the
    credit. If I keep silent, I tell myself it is respect, but when I look honestly, the person I am protecting is me,
    from one awkward evening.

    Then why only one time? Because after the first time, she already has my information. Second and third time add
    nothing except pressure. And under pressure she has to defend her choice, so she collects reasons for it and
    believes it more than before. Also I might be wrong. I see her boyfriend or her business plan only from outside, and
    I don't know what she is ready to pay for it.

    There is one more point. If it really goes badly, she will need somebody to call. If I have repeated my warning
    every week, calling me means admitting that she lost, and she may stay in the bad situation longer just to avoid my
    face.

    So I would say my worry clearly, in private, and add that I will not bring it up again. Keeping this last promise is
    probably the most difficult part.
  - >-
    I prefer to repair old things than to buy new, but I understand why most people don't do it.

    When my kettle was broken, the man in the workshop asked more money than the price of new kettle. First I thought he
    is a thief. But it is logical. In the factory a machine makes thousand same kettles very fast. He must open only
    mine, search the problem and order one small piece, and he pays rent in my city. So the people who throw away are
    not stupid or lazy. They can count.

    The problem is that the price don't tell everything. Somebody must dig new metal, and the old kettle will stay in
    the ground for very long time. I don't pay for this in the shop, other people pay later. Also the factory has no
    reason to make repair easy. If they close it with glue and not with screws, they sell me another one sooner.

    So I think it is not enough to teach children to love the planet. We must change the counting. For example, the law
    can say that the factory must repair for free during five years. Then a broken kettle is their cost, and they will
    quickly remember how to use screws. The new things will be a little more expensive, it is true. But one kettle for
    thirty is cheaper than three kettles for fifteen.
  - >-
    Ambition has a good reputation in job interviews and a bad one in novels. Is it better to be ambitious, or to be
    content with what one has?

    The case against ambition is that its goal moves. A man wants to be head of the department, but once he is, he has
    lunch with other heads and begins to feel like the smallest of them. Each success introduces him to a new group in
    which he is the last. If he has postponed his peace until he arrives, he has postponed it for ever.

    Contentment, though, is not so innocent as it appears. Nearly every comfort which the contented person enjoys was
    invented by somebody who found things unbearable as they were. And it is suspicious how warmly this virtue has
    always been recommended to servants by their masters. Sometimes "I have enough" only means "I am afraid to ask".

    It helps, I believe, to notice that there are two kinds of wanting more. One can want to be above others, or one can
    want to do something well. The first can never be satisfied for long, and it cannot be satisfied for everybody, as
    each step up puts someone else down. The second has no end either, but it pays on the way: a carpenter who makes a
    better chair than last year enjoys it today, and no other carpenter is poorer.

    So I would try to be content with my rank, as soon as it gives me a decent living, and remain discontent with my
    work.
  - >-
    Is a final exam the best way for evaluate students, or is better the work of all the year? I hate exams, so I would
    like to say the second. But I am not sure.

    The defects of the exam everybody knows. It is only one morning, and if you slept bad or your grandfather is in
    hospital, this morning represents you for always. Also it gives a prize to be fast, and in the majority of jobs
    nobody takes away your paper after two hours.

    But the work of all the year has defects more hidden. The projects are done at home, and the teacher can't know who
    did them, the student, his mother or a computer program. Besides, if everything counts, there is no moment for be
    ignorant in peace. I will not ask a stupid question to the person who is putting me a mark each day. And a student
    who starts very bad and finishes excellent gets a medium average, although he is the one who learned most. Why it
    should matter in June what I didn't know in October?

    If we look well, the principal problem of the exam is not that it is an exam, is that it is only one. So my proposal
    is to keep it, with generous time, and permit to repeat it some weeks later without punishment. Anybody can have one
    bad morning, but two is less probable.
  - >-
    Parents want to protect their children from every difficulty. This is natural, but is it good? I say that too much
    protection is also a kind of danger.

    The parents will not be there always. So the child is going to meet difficulty in any case, and the only question is
    when. If he meets it at seven, it is a quarrel about a ball, and in the evening there is someone to comfort him. If
    he meets it first time at twenty-five, it is about a job or a marriage, and he is far from home with no practice. By
    removing the small problems, the parents have kept for him only the big ones.

    Again, help carries a message. When a mother runs to do the thing for him, she wants to say I love you, but the
    child hears you are not able. After hearing it many times he believes it and stops trying. Then the mother sees that
    he is helpless, and she helps even more.

    This does not mean that all suffering is education. Hunger or beating does not make a child strong, because there is
    nothing he can do to solve it. He only learns to fear. A difficulty is useful when his own action can finish it.

    Therefore before running, a parent should ask two things. Can he manage this if he tries? And if he fails, will it
    heal? A low tree passes this test, and a deep river does not.
  - >-
    Is it important to be on time? Some people say ten minutes is nothing and we should relax. I was same before, but
    now I think it is important.

    When I come late, the ten minutes don't disappear. I use them at my home, with my coffee, and my friend lose them on
    the street. And he can not do anything in this time, because he don't know if I come after one minute or after
    thirty. So I take his time and I don't ask him. If five people wait me, it is fifty minutes.

    Then there is next problem. My friend is not stupid, so next time he also come late. I see this and I come more
    late. After some months, "six o'clock" has no meaning and we must call many times, where are you, where are you.
    This is not relax. It is more stress than before.

    Late people always say it was traffic. But the traffic is every day, and the same people are never late for
    airplane. So they can do it when the other side will not wait. It means they are late only for the persons who love
    them.

    Of course for a big party it is different. Nobody is standing alone, and everybody understand that eight means nine.
    The clock is not the important thing. The important thing is if somebody is waiting because he believed me.
  - >-
    Professional athletes earn in a week what a nurse earns in years, and many find it scandalous. Does it show that our
    society values football more than health? I don't think it shows that, although I would gladly pay the nurses more.

    A nurse can take care of perhaps ten patients at a time, however excellent she is. A player can be watched by ten
    million at once, without running one metre extra. If each of them gives only some cents, he is rich. Each patient
    values the nurse enormously more than each viewer values the player, but she cannot be multiplied. Altogether we
    actually spend far more on nurses than on footballers; it is only divided on many more heads.

    Now suppose that we would put a maximum on the salaries. The fans would still buy the tickets and the channels would
    still pay, so the money would stay with the owners of the clubs. Not one coin would walk over to the hospital. I
    can't see why it is more moral that a billionaire keeps it than a boy from a poor suburb, who at least did the
    running.

    Still, to explain an income is not to say it is deserved. The player did not invent the television, he is just lucky
    to have a talent which fits in it. That is a good ground for taxing him heavily, and the owner as well. In contrast
    to a salary limit, a tax really can arrive at the nurse.
  - >-
    Does owning fewer things make life better? Lately it became fashion to throw away everything and live in white empty
    room. There is some truth in it, but not for everyone.

    Truth is that we pay for a thing not once. After shop it must be kept somewhere, cleaned, charged, searched and
    carried at every moving. Each separate thing asks so little that we don't count it, but together they eat our
    Saturdays, and some people rent bigger flat in fact for their boxes. Besides, unused things reproach us. Guitar in
    the corner every day reminds that I did not become musician. To give it away is real relief.

    But let us notice who can allow himself empty room. Person with good salary calmly throws out spare coat and old
    cables, because if they will be needed, he will buy again in one hour. His storeroom is the shop. Poor person keeps
    jars and broken chair not from greediness. For him it is insurance, and to advise him to free himself from it is
    rather tactless.

    Also, one who constantly counts his things and hunts for the single ideal cup thinks about property not less than
    any collector.

    So I would not aim at smallest number. About each thing it is worth to ask what is more expensive for me, to keep it
    or to get it again. Rich and poor will answer differently, and both will be right.
  - >-
    Nowadays many companies say the driverless car is the future. Maybe for some place it is true, but I am not agree
    that we should hurry to accept it.

    Firstly, traffic is not only rules. In Hanoi, where I was born, hundred motorbikes enter the crossing in same time,
    and everybody make a small negotiation with the eyes and the speed. If you wait until the road is empty, you will
    wait until night. The driverless car is programmed to stop when something comes near. Very soon people will learn
    this and everybody will cut in front of it, because there is no risk. So the car will stand there politely and block
    all the street.

    Secondly, I worry about the job. My father drive taxi for twenty-two years. People tell that technology always makes
    new jobs, and I believe it, but the new job is for a young engineer in other country, not for a man of fifty-four
    who left school early. The money of the passenger now stays in our neighborhood, it buys rice and pays my English
    class. With driverless car this money goes to one far company.

    Of course the safety is important, and human drivers make many accident. But we can put the automatic brake in
    normal cars and keep the driver also. Then the machine catches the mistake of the man, and the man understands the
    situation which confuses the machine.

    For these reasons, I think driverless cars are not good choice for now. Better the computer helps my father than
    replaces him.
  - >-
    I am from a village in the mountains of Peru, and for me the question of classes from home is not about comfort. I
    think students should have this option, because for some of them the other option is nothing.

    When I had fourteen years, my secondary school was at one hour and a half by walking and truck. It makes three hours
    each day. In the season of rains the road was closed and I lost sometimes two weeks together. My cousin Rosa left
    the school for this reason, because her parents did not want that she returns alone in the dark. She was more
    intelligent than me. If she could assist to the classes by computer, the dark and the rain would not decide her
    life.

    In second place, a small school cannot have all the teachers. We were only nineteen students, so nobody was going to
    send us a teacher of chemistry. But if ten villages connect to the same class, already there are almost two hundred
    students and the salary has sense. The distance learning joins the people who are too few in each place.

    It is true that at home one can be lazy and also feel alone. I would prefer a good school at five minutes, with
    friends. Also the government must bring the internet first. But is more cheap to put one antenna than to repair
    forty kilometers of road every year.

    In conclusion, I support that students can attend classes from home. Who has a school near can continue going, and
    does not lose anything.
  - >-
    Some people think attending class from home is efficient. I experienced it for one year, and my opinion is students
    should go to the school building.

    The first reason is about language. When I moved from Korea to Canada, my classes were all online. I listened six
    hours every day, but I counted that I spoke only about five sentences. In video class just one person can talk, and
    everybody's screen shows your face big. So I never spoke unless my sentence was perfect. Next year I went to real
    school. There I could whisper to next student, "What page?" or "Is this your pen?" If it was wrong, only one person
    heard. By those small and cheap mistakes, my English grew more in three months than whole previous year.

    The second reason is that place makes the mind. At home my desk was one step from my bed, and the game was in the
    same computer as the teacher. I had to win against myself every minute, and of course sometimes I lost. In classroom
    I do not need such strong will, because everyone around is opening the book and I just follow. It is similar to why
    people pay for gym although they can do push-up in living room.

    Someone may say home class saves the commuting time. It is right, I saved fifty minutes. However, I spent evening to
    watch again the lesson which I did not concentrate, so actually I saved nothing.

    Therefore, except for sick students, I believe attending from home is not beneficial. We can send the lecture by
    internet, but we cannot send the next student.
  - >-
    Dear Senator, when I came first to the United States, I found the Electoral College a very strange system. Now,
    after I have studied it, I think that you should keep it.

    My family is from Cameroon, and at home we speak French. In our part of the world we know well the danger when a
    president belongs to one region only. The other regions feel that the state is not for them. Our neighbours in
    Nigeria have even made a rule that the winner must obtain a quarter of the votes in two thirds of the states. The
    Electoral College does a little the same work. When a candidate has already won Texas or California, one million
    more votes there give him nothing. He is obliged to go and convince some people who are different from his friends.

    Moreover, this system limits the interest of cheating. With a national vote, a false ballot has the same value
    everywhere, so one would fabricate them in the place where one party controls all the offices and nobody is
    watching. With the Electoral College it is useless to cheat there, since that state is already won. The states which
    decide are the divided ones, and precisely there the two parties survey each other.

    I recognize that sometimes the candidate with less votes wins, and it is a real default. But it arrives when the
    country is cut nearly in two, and in that case I prefer the one whose support is in many places.

    To conclude, I ask you to conserve the Electoral College. A big country needs a majority, but it needs also to stay
    together.
  - >-
    In my opinion the school must not allow the cell phones in the day. I will explain from my own story, because I was
    the student who used it the most.

    When I arrived from Syria I had the translator in my phone, and the teachers permitted it for kindness. I put the
    camera on every paper and it became Arabic in one second. My homework was correct and everybody was happy. But after
    five months I could not read the menu of the cafeteria. The phone was carrying me like a mother carries the baby,
    and the baby who is carried always does not walk. Then a new teacher gave me small paper dictionary. It was so slow
    that I started to remember the words, only to not search them again. I think it is same for the other students with
    the answers of math.

    Also the phone makes the problems to continue. Before, if two boys fight in the break, ten persons see it and
    tomorrow it is forgotten. Now somebody films, and before the lunch all the school watched it, and the boy who lost
    must fight again for his dignity. I saw this happen two times. The school cannot control the evening, but it can
    give seven hours without camera.

    The parents say they want to reach their children, and I understand this fear very well, my mother has it more than
    anyone. But she has the number of the office, and when she tried it they brought me in four minutes.

    So I repeat that cell phones should stay closed in school. It will be harder, and this hard is the learning.
  - >-
    Should driver use phone while driving? My answer is no, and I include also hands-free, which many people consider as
    safe.

    I worked three years as driver of delivery van in Poland. I had headset and I was proud that both my hands are on
    wheel. One day I was discussing with my boss about wrong invoice, and when we finished, I realized I am twelve
    kilometers after my exit. I did not remember nothing from this road. There were two big signs and my eyes were open
    whole time. From this I understood that problem is not in hand but in head. If I could not see sign big like a
    garage door, would I see child on bicycle?

    People answer that talking with passenger is the same, and nobody forbids passengers. But it is not the same. My
    wife sits next to me and sees what I see. When truck starts to change lane, she stops in middle of word. My boss
    sees only his invoice, and when I become silent, he says "Hello? Are you there?" He demands more attention exactly
    in moment when I have the least.

    There is one more reason why we need law and not only good advice. Worker cannot say to boss, I did not answer
    because I prefer to be careful. But he can say, I did not answer because it is illegal and company will pay fine.
    Law gives him excuse to do right thing.

    To sum up, using phone during driving should be forbidden in every form. That invoice could wait twenty minutes.
  - >-
    Everybody knows that to write messages while driving is dangerous. But some people want to prohibit any use of the
    phone in the car, and with this I don't agree.

    First, the phone is also the map. My mother is nurse and visits patients in their houses in Sao Paulo, eight or nine
    addresses per day. Before, she drove with a book of streets open on the legs, looking for the numbers and braking
    suddenly. Today a voice tells her "in three hundred meters, turn right," and she changes the lane with calm, looking
    to the front. If we prohibit the phone, she will not stop needing to find the house. She will only return to the
    book, that is worse.

    Second, a law that is too large loses the respect. Thousands of drivers of taxi and delivery receive their work by
    the application. They cannot obey a total prohibition and continue eating, so they will disobey, and the police will
    choose who to punish. And the person who listens the map will be equal, for the law, to the person who watches a
    video at 100 per hour. These two things are not equal and the fine should teach the difference.

    For me the correct rule is simple: the phone stays fixed in the support, you put the address before to leave, and if
    it is in your hand you pay very expensive. This a policeman can see from outside, so it is possible to control.

    Concluding, I am against the total ban of phones while driving. We should prohibit what takes the eyes from the road
    and permit what helps them to stay there.
  - >-
    In Japan, my junior high school had a rule that all students must join one club. At that time I hated this rule. But
    now I agree with mandatory extracurricular activities. I have two reasons.

    First, the students who need club most will never join by themselves. I was such a student. I was afraid to open the
    door of the room where everyone is already friends. If it was free choice, I would go home every day and say I am
    not interested. But because it was the rule, all first-year students were standing in the hallway with same worried
    face, and entering was not special action. I chose brass band only because the room was near. I am still playing
    trombone now.

    Second, in club we can meet different ages. In classroom everybody is same age and we are compared by the test. In
    band, an older girl taught me how to breathe, and next year I had to teach a younger boy. My grades were low, so it
    was first time that somebody needed my knowledge. Also if I was absent, the song had a hole. Nobody is troubled when
    I am absent from math. That feeling made me go to school even on bad mornings.

    However, I do not recommend to copy everything. We practiced six days a week, and it was too much. Some friends
    became exhausted. I think once or twice a week is enough to get the good points, and there should be quiet clubs
    too.

    For these reasons, I think school should require one activity. We cannot know we dislike something before we do it.
  - >-
    The principal wants that only students with B average can play in the teams. I think this rule is mistake, and it
    will hurt most the students like my brother.

    We came from Somalia two years before. My brother Abdi study every night until eleven, but his average is C minus,
    because the history test is also English test, and the science test is also English test. The rule thinks that low
    grade means lazy. But the grade only show where you are, it not show how far you walked. Another boy who born here
    can sleep in the class and get B. So the lazy one will play and the hard worker will sit.

    Also, soccer is helping his grades. In the team he must shout and listen and joke in English for two hours, and he
    is not shy there because he is good. The goalkeeper explain him the algebra in the bus. If you remove him from the
    team he will come home and speak Somali with me. How this will improve his history test? It is like you take the
    medicine from sick person and say, I give it back when you are healthy.

    I understand the school don't want players who only care about the ball. So make the rule about the things a student
    can control. He must come to every class, he must give every homework, and if the grade is low he must go to tutor.
    Everybody can do this from the first day.

    In conclusion, please do not make grade requirement for sports. Ask for the effort and the grades will come behind
    it.
  - >-
    There is a discussion whether the summer project should be designed by teachers or by students. Although freedom
    sounds more attractive, I stand on the side of teachers.

    To begin with, student does not know what he does not know. The purpose of summer project is prepare for next year,
    but we have not taken next year yet. Last summer my physics teacher asked us to practice drawing arrows for the
    forces on furniture. I felt it is very boring and meaningless. In September I found the whole first month is built
    on these arrows. By myself I would never choose this topic, because I did not even know it exists. In China we say,
    if you want to know the road ahead, ask the person who is coming back.

    What's more, free design is not so fair as it looks. In my former school we had one free project. A classmate whose
    mother is professor tested the river water in university laboratory. My parents were busy in the restaurant, so I
    made a poster about tea. Actually it was a competition of families. When teacher designs the project, she can make
    sure it only needs a library card and a notebook, so the score shows the student.

    Admittedly, interest is important, and one topic cannot suit forty people. But teacher can offer three or four
    choices, like a menu. The customer still chooses, while every dish is made by someone who knows cooking.

    All in all, I believe summer projects should be teacher-designed. After we have the foundation, we will be more able
    to design our own.
  - >-
    It is often said that one should ask many persons before a decision. I have made the opposite experience, and I am
    of the opinion that one well chosen adviser is mostly better.

    Two years ago I had pain in the knee and wanted to know if I can run the half marathon in Hamburg. I asked my
    physiotherapist, who examined me and said no, six weeks pause. This answer did not please me. So I asked also my
    brother, two colleagues and a neighbour. The neighbour finally said that he always runs through the pain. Naturally
    I found him very wise. I started, and afterwards I could not run for seven months. When we ask enough people, we
    become every possible answer, and then we simply take the one we wanted from the beginning. It feels like research,
    but it is shopping.

    Furthermore, opinions cannot be counted like votes. Of my five advisers only one had touched the knee. The other
    four together had not more knowledge than zero, but they took the same place in my head. Also, to explain a problem
    properly needs time. To one person I tell the whole story, to the fifth only the short version, and so the advice
    gets worse the longer I continue.

    Certainly an expert can also be wrong, and before an operation I would go to a second doctor. But then I search for
    a person who knows at least as much, and not just for more persons.

    Summing up, I do not believe that asking several people leads automatically to better choices. One should put the
    effort in finding the right one, and then also listen.
  - >-
    The author of the article says exploring Venus is worthy despite the dangers. I read it with interest, but I am not
    convinced that we should spend big money for this planet now.

    The first problem is coming from the article itself. It tells that the surface is enough hot to melt lead and no
    spacecraft survived more than few hours. On Mars, one rover worked nearly fifteen years. The scientist could see a
    strange stone, think for one week, and send the robot back to look again. On Venus the machine is dead before the
    scientist finishes his tea. For similar price we are buying very less knowledge.

    The author gives solution that people can float thirty miles above the ground. But he himself admits that from there
    they cannot see through the clouds and cannot take the rocks. Then what for are they going? It is like travelling
    from Delhi to Agra for seeing the Taj Mahal and remaining in the bus with curtains closed. Whatever they can measure
    from there, a balloon without people also can measure, and nobody's life is in risk.

    It is also said that Venus can teach us about our climate. This is the best argument, I feel. But we already know
    that carbon dioxide holds the heat. What the farmers in my state do not know is when the monsoon will come, and for
    that we need satellites looking at Earth. The budget is one only, so we have to choose.

    Hence I conclude that a large Venus mission should wait until we have electronics which can live there. The planet
    is not going anywhere.
  - >-
    In many academies there is a rule that the teacher of English must speak only English. I have studied with this rule
    and without it, and I am not agree that it is the best for beginners.

    When I started in Valencia, my teacher was from Ireland and he never used Spanish. One day he wanted to explain the
    word "although". He made drawings, he acted with an umbrella, and after fifteen minutes half of the class believed
    that it means "rain". Finally a girl whispered "aunque" and everybody understood. So the translation happened
    anyway, only it was late and the teacher could not check if it was correct. Furthermore, many of our mistakes come
    from our own language, and for repair them it is necessary to compare. During two years I said "actually" when I
    wanted to say "now". Nobody corrected me because my sentences seemed normal. It was a Spanish teacher who noticed
    it, since she knew what I was trying to say.

    On the other hand, I understand the motive of the rule. In my secondary school the lessons were almost all in
    Spanish, and we knew a lot about the passive voice but we could not buy a ticket of train. If the student knows that
    the translation is coming, he does not make effort to listen. For this reason the instructions, the games and the
    conversation should be always in English. To conclude, the only English rule is too strict for beginners. The mother
    tongue should be used for one minute when it saves fifteen, and then those fourteen minutes can be used for speak.
  - >-
    In Japan, students clean their classroom every day for fifteen minutes. When I studied abroad in Canada, my host
    mother was shocked to hear it and said children go to school for study, not for labor. I thought about her words for
    long time. However, I still think students should clean their own school.

    First, cleaning changes how we behave in the other hours. In my Canadian school, some students left orange peel and
    wrappers on the floor. They were not bad people, actually they were very kind to me. But the janitor came at night,
    so for them the floor became clean by itself. In my Japanese school, if I drop eraser dust, I know Yuki will wipe it
    at three o'clock, and she knows it was me. So I don't drop.

    Second, it is rare time when the grades have no meaning. I was poor at math and poor at sports. But I was leader of
    the stairs group, and I taught the top student how to squeeze a cloth. After that I could ask him about equations. I
    think we never talked if there was no cleaning time.

    Of course there is a weak point. Honestly speaking, children are not good cleaners, and our toilet always had a
    smell. Also strong chemicals and high windows are dangerous. Therefore school should still hire professional for
    those places, and should not use students as the way to cut budget.

    For these reasons, I believe students should clean their classrooms. My host mother is right that school is for
    study, but who cleans after me is also one thing to study.
  - >-
    Nowadays every student has translator in the phone. Some teachers want to forbid it for writing homework. My opinion
    is that translator should be allowed, but only after student has written the text by himself.

    I will explain on my own example. Whole last year I wrote my compositions in Ukrainian, put them to the application
    and then read result attentively. I understood every word, so I was sure that I am learning. Marks were excellent.
    Then in May was exam with only pen and paper, and I sat twenty minutes over first sentence. It turned out that to
    recognize a word and to find it in empty head are two different skills. It is like passenger in taxi: he has seen
    the road hundred times, but give him the wheel and he does not know where to turn. Besides, my teacher was also
    deceived. She never explained me articles, because in my homework all articles were on their places. Mistakes are
    information for teacher, and I was hiding this information from the only person who could help.

    Nevertheless, full prohibition is not wise. Nobody can control it at home, and the translator really knows more than
    I. Now I do so: first I write alone, then I ask the machine for its version and mark differences with red pen.
    Teacher receives both. When I have already suffered over some phrase, the correct variant stays in memory very well,
    because it answers question which I really had.

    Summing up, translator is harmful before the attempt and useful after it. As you can see, my articles are still not
    perfect, but at least now they are mine.
  - >-
    Every June, millions of Chinese students take one examination which decides their university. Many people say it is
    cruel, and universities should also consider interviews, essays and activities. Although I suffered from this exam,
    I still think admission should mainly depend on it.

    The most important reason is fairness for poor family. I come from a small county in Gansu, my parents sell
    vegetables. If university asks about my activities, what can I write? Our school has no orchestra and no robot club.
    A student in Shanghai can write that he did research in the laboratory of his father's friend. Of course rich family
    can also buy tutors for the exam, I don't deny it. But the tutor cannot enter the exam room, while he can easily
    write the whole personal essay.

    What's more, a score is difficult to change by relationship. Our papers are marked by strangers who cannot see the
    name. Even in Song Dynasty, officials covered the candidates' names and let clerks copy the answers, so the examiner
    could not recognize handwriting. They already understood that once the judge knows who you are, he begins to think
    about who your father is. Interview brings back exactly this problem.

    Admittedly, one chance is too few. My deskmate had a fever on the math day, she got forty points lower than usual
    and had to wait one whole year. But her story shows the exam should be held more times, it doesn't show that
    interview is more accurate. People can have fever in interview too.

    In a word, I support keeping the entrance exam, with two sittings every year. It is a narrow bridge, but at least my
    family knows where the bridge is.
  - >-
    Should universities record the lectures and put them on internet? Some of my professors refuse this, because they
    are afraid the hall will be empty. According to me, lectures should be recorded.

    Firstly, a lecture has only one speed but students have many. I study engineering in Ankara and our courses are in
    English. When professor says a word I don't know, I think about it five seconds, and in this time he passes to next
    formula. Then the rest of the hour is lost, because every step is built on the previous. I cannot raise my hand ten
    times in front of two hundred people. With the video I go back ten times and I disturb nobody.

    Secondly, not every absent student is lazy. My friend Emre works in a bakery three mornings for paying his rent. He
    was studying from photos of my notebook, including my mistakes. In thermodynamics we both lost points from the same
    wrong minus sign. If there was a recording, at least one of us would be correct.

    It is true that attendance falls. In our recorded course, nearly half of the class stopped coming, and some of them
    tried to watch fourteen weeks in one weekend and failed.

    But my statistics professor found a solution to this. She records everything, and she makes a small quiz each
    Monday, so we cannot postpone. Also she uses the last twenty minutes for solving problems with us in groups. Her
    hall is full, because there is something in it which the video doesn't have.

    As a result, I believe that recording lectures brings more benefit than harm. The purpose is that we understand the
    lesson, not that the chairs are warm.
  - >-
    In Brazil, when I was child, a student who failed in two or three subjects needed to repeat the entire year. Many
    parents defend this system until today. I think that making children repeat the year is, in most cases, a mistake.

    My brother Caio repeated when he had twelve years. He was weak in mathematics and Portuguese, but he was good in
    science and history. In the next year he did everything again, including the things he already knew, with the same
    book and the same explanation that did not function in the first time. Nobody investigated why he failed. Only at
    fifteen a teacher discovered that he has dyslexia. If a medicine did not work, a good doctor examines the patient
    again, he doesn't simply give other box.

    In addition, repeating has a social price. Caio lost his friends and became the tallest of the class, and he
    preferred to be the clown than to be the stupid one. He also arrived at the age of working with more years of school
    still in front of him. Of the four repeaters in his class, he was the only who finished.

    The defenders say that without the fear of repeating nobody will study, and that it is useless to teach algebra for
    who cannot divide. The second argument is serious.

    Passing a child and doing nothing is also a form of abandon. But the government pays one complete year of school for
    each repeater. With this same money it could pay many months of lessons in small group, exactly in the subject where
    is the problem.

    Therefore, I am against repeating the year, except when the child lost many months of class. He should go ahead with
    his friends, and the help should go together.
  - >-
    In my country Egypt, it was always easy to enter the pharmacy and buy antibiotic like you buy a soap. Some people
    see this is a mercy for the poor, and others see it must be only by prescription. I worked three years as assistant
    in a pharmacy, and I am with the prescription.

    Most of the customers who asked me for antibiotic had only a cold, and the cold is a virus, and the antibiotic does
    nothing to it. But the cold finishes alone after some days, so the customer believes the tablets cured him, and he
    comes again next winter and advises his neighbor also. His experience is lying to him and he has no way to discover
    that.

    Someone will say, it is his money and his body. This is correct for the headache pills, but antibiotic is different.
    Every time we use it, the weak bacteria die and the strong ones remain, and these travel to other people. My aunt
    almost never took medicine in her life, and after a simple operation she had an infection which three antibiotics
    could not treat it. She stayed one month in the hospital. She paid the bill of tablets that other people swallowed.

    However, I cannot forget the mother who comes at midnight with a hot child and she does not have the price of the
    doctor. If we only close the door in her face, she will buy from the black market, or the child who really has
    pneumonia will be in danger. So the law must come with a cheap clinic in every district, open at night.

    In the end, antibiotics should be sold by prescription only, and the prescription should be easy to reach. They are
    like one well for all the village.
  - >-
    Recently, the authority in my city want to remove all street food sellers from the sidewalk. They say it make the
    city more modern and safe. In my point of view, the sellers should be organized but should not be removed.

    First of all, street food is the kitchen of low income people. When I was student in Ho Chi Minh City, my room had
    no place for cooking. I bought sticky rice from Mrs. Lan at the corner, with one third the price of restaurant. She
    can sell cheap because she pay no rent. If we force her into a shop, the price must go up, so both she and her
    customers become poorer. She is fifty-eight years old and no factory will hire her.

    Secondly, removing does not really work. Our district tried already. The sellers ran when the truck came and
    returned after one hour. The only change was they stopped to bring big water containers, because it is too heavy for
    running. So the bowls were washed less than before.

    However, the complaint about sidewalk is right. My grandfather have to walk in the road among motorbikes because the
    tables take all the space.

    I think we can learn from Singapore. About fifty years ago they had the same problem, and they built hawker centres
    near to where people live, with clean water and low rent. When a seller has a fixed place and a license, she has
    something to lose, so she follow the rules. Where we have no land for a centre, we can paint a line and keep two
    meters for walking.

    In conclusion, the city should give street sellers a legal place instead of chase them. People will still need
    breakfast tomorrow.
  - >-
    Since 2018 Poland has step by step closed the big shops on most Sundays. At the beginning I was furious, because I
    always did shopping in this day. Today I am of the opinion that Sunday closing is a good law, although not perfect.

    What changed my mind was my mother, who is cashier since twenty years. Before, she also had free days, but it was
    for example Tuesday. What can you do with free Tuesday, when husband is at work and children at school? She was
    washing windows. She did not see even one of my football matches. A free day is a bit like telephone, it has value
    only if other people have it too.

    Opponents say that it should be voluntary: who wants, works. It sounds reasonably, but in practice the manager makes
    the schedule, and a woman who refuses Sundays gets the worst hours or her contract is not prolonged. The owner also
    does not have real choice, because if the competition is open, he must be open. Only law can let everybody stop in
    the same moment.

    One can ask why cashiers should rest, if nurses and tram drivers work. I would answer that heart attack cannot be
    planned for Saturday, and buying of butter can. We do not eat less because of the ban, we only buy earlier. I admit
    however that some people really lost, especially students, who could earn only at weekends. Also Saturday queues are
    horrible.

    Taking everything into account, I support closed shops on Sunday. It costs me ten minutes more in the queue, and my
    mother eats dinner with us. For me this calculation is simple.
  - >-
    Is it good to cut mangrove forest for making shrimp ponds? For the people in the coast this is not easy question,
    because shrimp gives money and mangrove looks like only mud and mosquito. But based on experience of my village in
    Central Java, I believe the mangrove must be protected.

    When my father was young, almost all families there opened ponds. The first five years was very good, many people
    can buy motorcycle. After that the shrimp got disease and the harvest always failed. Meanwhile the fishermen also
    got less and less, because the baby fish and crabs grow between mangrove roots. So the people who never had a pond,
    and never got the profit, also must bear the loss.

    The bigger problem came from the sea. The roots make the wave slow and hold the mud. Without them, the land was
    eaten every year. My elementary school now is standing in the water, and my parents already raised their floor two
    times. The government built concrete wall, but it is heavy and it sank in the soft ground. Before, we had a wall
    that repairs itself for free, and we did not know it was a wall.

    I do not say shrimp farming must be forbidden, because people cannot eat scenery. The neighbor village kept a wide
    belt of trees facing the sea and made ponds only behind it. Their ponds are smaller, so in the good years we laughed
    at them. But they still have the ponds, and ours are part of the Java Sea. So it can be concluded that the mangrove
    along the shore should not be cut for shrimp. The profit is for several years, but the land does not come back.
  - >-
    I have worked as waitress in Lyon and, since one year, in Chicago. People often ask me which system I prefer, the
    tips or the service included. Even if I gain more money in America, I think that restaurants should pay a complete
    salary and put it in the prices.

    The principal argument for tipping is that it rewards the good service. But I have noted my tips in a little book
    during six months, and it is not what I observe. Most clients leave the same percentage whatever I do. What counts
    is the day, the weather and the wine. To carry a bottle of ninety dollars is not more difficult than a bottle of
    thirty, yet I receive the triple. And a Tuesday of snow, I can be perfect and go home with almost nothing. My rent,
    him, does not look at the weather.

    Moreover, the tip obliges us to accept too much. In Lyon, when a man put his hand on my back, I told him to remove
    it. Here I first calculate how much is his table. I am ashamed of this, but it is logical, since he is my employer
    for one hour and he will decide my pay after the work is done.

    Certainly, the change is not simple. Some restaurants in New York have suppressed the tips and then returned to
    them, because the menu seemed more expensive than the neighbor's, even if the total was the same. For me this proves
    that one restaurant cannot do it alone, and that the rule of salary must change for all the city together.

    To conclude, I am for replacing tips by a true salary. I would lose a little on Saturday night, but I would know on
    the first of the month what I can spend.
  - >-
    In our colony every house is paying the same fixed amount for water, whether it is two persons or a bungalow with
    lawn. Now the municipality is proposing meters and many residents are opposing. I am of the view that water should
    be charged by meter.

    The main reason is that nobody repairs what is costing him nothing. Our neighbour's roof tank is overflowing daily
    since three years. A new valve is some few hundred rupees and the wasted water is free, so from his side he is
    behaving sensibly only. But our house is at the end of the pipeline, and by the time the pressure reaches us the
    supply hour is over. In summer we are purchasing from tankers. Electricity is having a meter, and the same gentleman
    switches off every fan when he leaves the room. Secondly, meters will catch the municipality also. At present they
    say the public is wasting and we say their pipes are leaking, and no one can prove. If we know how much left the
    reservoir and how much reached the homes, then the difference is lying under the road, and we can demand them to fix
    it.

    The opponents argue that water is a basic need and poor people should not have to count each bucket. I fully agree
    with this. But the poor are already counting buckets, and through the flat rate they are paying for other people's
    car washing. The solution is to keep the first portion free, enough for drinking, cooking and bathing, and to charge
    more steeply above that. Joint families should get allowance as per number of members. Hence I support the water
    meters. Most of the small houses will be paying less, and some water may finally reach the end of the line.
