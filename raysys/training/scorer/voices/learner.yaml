# Model-written text in one voice: sentences of formula, by the move that they make, and then reasoned essays.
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
