# Model-written text in one voice: sentences of formula, by the move that they make; whole shells; reasoned essays.
# {topic} stands for a noun phrase that names the subject, and {stance} for a clause that takes a position on it.
formula:
  opening:
    - The question of {topic} has generated considerable debate in recent years.
    - In an increasingly interconnected world, few matters divide public opinion so sharply.
    - It is often claimed that {stance}, though this view is far from universal.
    - Rapid social change has brought a number of long-standing assumptions under scrutiny.
    - Opinions differ widely as to how {topic} ought to be approached.
    - Policymakers and ordinary citizens alike have struggled to reach a consensus on this matter.
    - Over the past few decades, {topic} has moved from the margins to the centre of discussion.
    - The statement raises an issue that is highly relevant to contemporary life.
    - At first glance, the choice presented here may appear straightforward.
    - Hardly a week passes without {topic} featuring in the headlines.
    - Every generation confronts certain dilemmas for which no simple solution exists.
    - There is a growing tendency to regard {topic} as a defining concern of our era.
    - While one group welcomes this development, another views it with suspicion.
    - How a person answers this question depends largely on his or her priorities.
    - Ask ten people what they make of {topic}, and you will probably walk away with eleven different answers.
    - Over the past few decades, as living standards have risen and lifestyles have shifted, {topic} has moved
      steadily toward the center of public attention.
    - Some welcome it with open arms, while a comparable number regard it with deep suspicion.
    - '{Topic} is one of those matters that look simple from a distance and grow more complicated with every
      step closer.'
    - The statement before us rests on a distinction that its author never quite spells out.
    - Our grandparents seldom had to think about {topic}, but our own generation can hardly avoid it.
    - Views on this point vary according to age, occupation, upbringing and personal taste.
    - Whenever {topic} comes up at our dinner table, my family splits into two camps before the soup is finished.
    - It is therefore no surprise that experts and laypeople alike have failed to arrive at a common verdict.
    - Life presents us with a long series of choices, and few of them call for as much care as the one concerning
      {topic}.
    - A recent wave of media coverage has only intensified a disagreement that was already lively.
    - At first reading, the claim that {stance} seems too sweeping to be defended.
    - Each group has its own rationale, and each is quite sure that the other has overlooked something.
    - In developed and developing nations alike, a growing share of the population is asking what ought to
      be done about {topic}.
    - Before taking a side, one should pause to define the key terms and the circumstances in which they apply.
    - If somebody had asked me about {topic} five years ago, I would have shrugged and changed the subject.
    - This trend has far-reaching implications for individuals, for households and for the wider community.
    - It is often asserted, and almost as often denied, that {stance}.
    - Literature, history and everyday experience all have something to teach us about {topic}.
    - The prompt raises a question that no thoughtful person can answer with a quick yes or no.
    - We live in an age of rapid transition, when what was taken for granted yesterday is put up for review
      today.
    - Scarcely a week passes without some new article or interview devoted to {topic}.
    - And the more widely it is discussed, the further away an agreement appears to be.
    - Faced with the question of {topic}, most people simply follow whatever those around them happen to think.
    - Such a dilemma is familiar to anybody who has ever had to pick between two attractive options.
    - Among the many by-products of modern development, the controversy surrounding {topic} is perhaps the
      most noticeable.
    - Although the issue itself is far from new, the conditions under which we face it have changed beyond
      recognition.
    - What is the most sensible attitude for an ordinary person to take toward {topic}?
  thesis:
    - I am firmly of the opinion that {stance}, for two reasons that I will develop below.
    - This essay will examine both perspectives before arriving at a reasoned conclusion.
    - On balance, I would argue that {stance}, on both practical and ethical grounds.
    - I agree with this proposition to a large extent, given its personal and social implications.
    - Three examples from history, literature and personal experience demonstrate that {stance}.
    - Were I asked to take a side, I would maintain that {stance}.
    - My view rests on considerations of efficiency, well-being and long-term growth.
    - Despite the merits of the alternative, I remain convinced that {stance}.
    - The paragraphs that follow outline the principal factors behind my preference.
    - A careful analysis of {topic} reveals that one position is considerably stronger.
    - Having placed both options on the scale, I find that it tips toward the view that {stance}.
    - This essay will look at each perspective in turn before explaining why I have come to believe that {stance}.
    - Were the decision left to me, I would say that {stance}, for one practical reason and one personal one.
    - I largely concur that {stance}, subject to a few qualifications that will emerge in due course.
    - My preference rests on three considerations, namely efficiency, personal growth and long-term well-being.
    - Three examples, drawn from the past, from fiction and from my own life, will demonstrate that {stance}.
    - Unpopular as it may be in some quarters, my answer is that {stance}.
    - The grounds for this opinion, along with suitable illustrations, are laid out in the paragraphs that
      follow.
    - A closer inspection of {topic} reveals that the gains are considerably larger than the losses.
    - Speaking for myself, I side with those who hold that {stance}.
    - Whether we look at it economically, socially or psychologically, we are led to accept that {stance}.
    - Of the countless factors behind my position, I will confine myself to the two most telling.
    - While the answer depends partly on the situation, in the great majority of cases {stance}.
    - Both common sense and firsthand experience have persuaded me that {stance}.
    - I intend to trace the main causes of the disagreement over {topic} and then to propose a workable way
      forward.
    - To my mind the case is fairly clear, and a brief analysis should be enough to show why.
  reason:
    - First and foremost, {topic} has a direct bearing on quality of life.
    - The primary justification for this view is that it yields tangible benefits.
    - To start, it is worth considering the matter from the individual's standpoint.
    - One compelling reason why {stance} is that it promotes overall development.
    - Chief among the advantages is a more effective use of available resources.
    - Secondly, {topic} carries significant implications for the wider community.
    - A further point in its favour is that it fosters a positive environment.
    - From an economic perspective, the potential gains are substantial.
    - Furthermore, a sound approach to {topic} lays the foundation for future success.
    - No less significant is the psychological dimension of the issue.
    - Turning to the long term, this course of action is the more sustainable one.
    - An additional factor suggesting that {stance} is the need to keep pace with change.
    - Beyond the immediate rewards, it equips people to meet a variety of challenges.
    - Another aspect of {topic} that merits attention is its ripple effect.
    - It should also be borne in mind that prevention is preferable to correction.
    - Finally, attitudes towards {topic} shape the values of a society.
    - Perhaps most crucially, it broadens the range of options open to everyone.
    - The last consideration is that {topic} is closely tied to personal fulfilment.
    - The first point that springs to mind is the amount of time and energy that can be saved.
    - To start with the most obvious consideration, {topic} has a direct bearing on our quality of life.
    - Another factor that deserves a mention is the effect on a person's character.
    - From a financial angle, the right choice pays for itself many times over.
    - Equally significant is the way in which it widens our circle and deepens our relationships.
    - My main ground for saying that {stance} is that this approach prepares us for whatever lies ahead.
    - On a psychological level, people simply feel more at ease when things are arranged in this way.
    - Turning now to the broader picture, we can see that society as a whole also stands to gain.
    - Then there is the matter of convenience, which busy people can never afford to overlook.
    - What weighs with me even more heavily is that {topic} teaches lessons which cannot be found in any textbook.
    - Aside from these tangible rewards, there are less visible ones that take years to appear.
    - One compelling explanation lies in the basic human need to feel valued and secure.
    - A second line of argument concerns the opportunities that would otherwise be missed.
    - At the level of the individual, a sound approach to {topic} builds confidence and a sense of responsibility.
    - It should also be borne in mind that today's decisions become tomorrow's habits.
    - Nor should we forget the example that is being set for the younger generation.
    - The historical record offers a further reason to suppose that {stance}.
    - Chief among the advantages is flexibility, since no two people have exactly the same needs.
    - In addition to being more effective, this option happens to be a good deal more enjoyable.
    - The next thing to consider is what would happen if everybody did the opposite.
    - Most fundamentally, {topic} pushes us out of our comfort zone and obliges us to grow.
    - Closely tied to the previous point is the question of fairness.
    - For one thing, it cuts down on needless stress and leaves the mind free for more important matters.
    - Finally, and perhaps decisively, the alternative carries risks that few of us are equipped to handle.
    - Part of the appeal of the idea that {stance} is how easily it can be put into practice.
    - My third reason has less to do with results than with the values behind them.
    - Seen over the long run, the benefits tend to accumulate while the difficulties fade.
    - Another merit of taking {topic} seriously is that it exposes us to fresh ways of thinking.
    - The root of the matter is that resources are limited and must be put to their best use.
    - As if that were not enough, it also gives people an edge in an increasingly competitive world.
    - Let us begin with motivation, without which very little of value is ever achieved.
    - No analysis of {topic} would be complete without a word about its influence on social harmony.
  support:
    - This, in turn, leads to a range of favourable outcomes.
    - To put it differently, what benefits the part ultimately benefits the whole.
    - The significance of {topic} in this regard can scarcely be overstated.
    - Such effects tend to accumulate gradually and persist for many years.
    - Consequently, those concerned are better placed to achieve their objectives.
    - It follows logically that {stance}.
    - The underlying explanation is that several factors interact with one another.
    - If this aspect were neglected, the repercussions could be far-reaching.
    - A clear link therefore exists between {topic} and general progress.
    - This holds true regardless of age, background or occupation.
    - What this means in practice is that circumstances improve across the board.
    - The better {topic} is understood, the more appropriately it can be addressed.
    - Both the direct and the indirect consequences point in the same direction.
    - In the absence of such measures, meaningful improvement is unlikely.
    - Seen in this light, {topic} is a necessity rather than a side issue.
    - A virtuous circle is thereby created, in which each gain reinforces the next.
    - This trend is evident in developed and developing nations alike.
    - The example above illustrates precisely why {stance}.
    - Needless to say, informed decisions produce better results than uninformed ones.
    - Stakeholders at every level are affected by {topic} to some degree.
    - Only when these conditions are met can people realise their full potential.
    - Had the opposite path been taken, the outcome would have been markedly different.
    - For this reason, {topic} warrants a place high on any list of priorities.
    - The same principle applies in a wide variety of other contexts.
    - All of this lends considerable weight to the claim that {stance}.
    - Such advantages are difficult to obtain by any other means.
    - To put it another way, what we get out of something depends largely on what we are willing to put in.
    - This in turn leads to better results, which encourage further effort, and so a positive cycle is set
      in motion.
    - They become more independent, more mature and better able to cope with the unexpected.
    - Without it, even the most talented person is likely to lose direction sooner or later.
    - And once such a habit has taken hold, it spreads to nearly every other area of life.
    - People who have a clear understanding of {topic} tend to make wiser decisions than those who have never
      given it a thought.
    - The logic here is not difficult to follow.
    - Yet these gains do not arrive overnight; they are built up slowly, through many small and unremarkable
      steps.
    - It is widely accepted that a relaxed and contented person performs better than an anxious one.
    - If this aspect is neglected, minor problems pile up until they are too large to be solved at any reasonable
      cost.
    - That is to say, the effects of {topic} reach well beyond the people who are immediately involved.
    - The time saved can then be devoted to family, to hobbies or to further self-improvement.
    - Such qualities are prized in every profession and in every culture.
    - By contrast, those who take the other route often find themselves back where they started, only older
      and more discouraged.
    - What benefits one member of a community eventually benefits the rest, because none of us lives in isolation.
    - The more experience we gain with {topic}, the more capable we become of telling what matters from what
      does not.
    - This is especially true nowadays, when the pace of life leaves so little room for error.
    - It gives them a goal to work toward and a standard by which to measure their progress.
    - As a consequence, they are not only more productive but also more satisfied with what they produce.
    - Of course the details differ from case to case, but the underlying pattern stays remarkably constant.
    - Once this is understood, it becomes much easier to see why {stance}.
    - Then, when a real challenge comes along, they already have the inner resources to meet it.
    - Human beings are social creatures, and we are shaped by our surroundings more than we like to admit.
    - A choice that looks costly at the outset may prove to be the cheapest one in the end.
    - These two effects reinforce each other, so that the total is greater than either would be alone.
    - Handled properly, {topic} can open doors that would otherwise stay shut for a lifetime.
    - Theory can take us only so far, and the remainder has to be learned by doing.
    - It follows that any policy which ignores this factor is unlikely to achieve its stated aims.
    - They also learn to see things from other points of view, which prevents many misunderstandings before
      they start.
    - Even a modest improvement, multiplied across millions of people, amounts to an enormous change.
    - To be more specific, our attitude to {topic} affects how we plan, how we act and how we feel afterward.
    - Nobody enjoys wasting effort on something that brings no return.
    - And since prevention is easier than repair, it makes sense to act at the earliest possible stage.
    - This sense of achievement cannot be bought, borrowed or handed down by someone else.
    - When people feel that their needs have been taken into account, they are far more willing to cooperate.
    - Were we to dismiss {topic} as trivial, we would be giving up all of these advantages at a single stroke.
    - The reverse is equally true, as anyone who has tried the opposite method can confirm.
    - Over time, the gap between the two groups grows wider and wider.
    - It is precisely this combination of short-term relief and lasting value that makes the option so attractive.
    - Young people in particular are affected, since their outlook and priorities are still being formed.
    - Here the link between {topic} and overall success becomes hard to miss.
    - Mistakes will still be made, but they will be smaller, rarer and easier to put right.
    - In such an environment, new ideas emerge naturally and old obstacles lose much of their power.
    - Much depends on the goals we set, for a method that suits one purpose may defeat another.
    - Yet many of us notice its value only after the opportunity has slipped away.
    - All of this lends additional weight to the proposition that {stance}.
    - That knowledge stays with a person long after the particular occasion has been forgotten.
    - The burden then falls on families, employers and ultimately the public at large.
    - It may sound like a minor detail, but details of this kind often separate success from failure.
    - Having more options means having more control, and having more control generally means being happier.
    - Those who approach {topic} with an open mind usually discover abilities they did not know they possessed.
    - This ripple effect begins at home, extends to the neighborhood and is finally felt across the entire
      nation.
    - In the absence of clear priorities, energy is scattered and nothing is done well.
    - 'So the advantage is twofold: it meets a present need while laying the groundwork for future development.'
    - They no longer have to rely on luck or on the goodwill of others.
    - What is true of individuals in this respect is no less true of institutions.
    - Because {topic} touches so many parts of our routine, even a slight adjustment makes itself felt almost
      at once.
    - Trust of this sort takes years to establish and only moments to destroy.
    - And the people who benefit most are frequently the ones who were most reluctant in the beginning.
    - Little by little, what once demanded conscious effort turns into second nature.
    - This is not merely a matter of preference; it reflects the way the mind actually works.
    - Given that circumstances are always changing, the ability to adapt is worth more than any fixed plan.
    - It would be hard to name another measure that delivers so much while asking so little.
    - For this reason alone, many sensible people have come round to thinking that {stance}.
    - Pressure that is allowed to build up will eventually harm both our work and our relationships.
    - With a firm foundation in place, everything that comes afterward is quicker and smoother.
    - Then again, the deepest rewards are the ones that never show up in any statistic.
    - Each success, however small, makes the next attempt a little less frightening.
    - The same reasoning applies whether one is rich or poor, a beginner or an expert.
    - In this sense {topic} serves as a kind of training ground for the larger tests of adult life.
    - It encourages us to ask questions instead of accepting the first answer we are given.
    - Otherwise we end up treating the symptoms while the underlying cause goes untouched.
    - Such an outcome is in nobody's interest, least of all that of the people it was supposed to help.
    - A balanced life requires both discipline and freedom, and this approach leaves room for each.
    - The difference may be invisible after a week, but after a decade it is impossible to hide.
  example:
    - My own experience offers a convincing illustration of this point.
    - A 2018 survey by a leading university found that 68 percent of respondents felt {stance}.
    - A case in point is a former colleague whose prospects improved dramatically after one such decision.
    - Countries that have taken {topic} seriously consistently rank higher on international indices.
    - Consider Marie Curie, whose determination allowed her to overcome every obstacle.
    - Several years ago I was forced to confront {topic}, and the episode transformed my outlook.
    - In The Great Gatsby, the hero's downfall shows what happens when this truth is overlooked.
    - Researchers who tracked two thousand adults for a decade reported a marked improvement in outcomes.
    - To illustrate, a recent government report identified {topic} as a key driver of change.
    - Nelson Mandela's career demonstrates that the right principles prevail in the end.
    - As the proverb reminds us, a stitch in time saves nine.
    - Dr. Helen Marsh, a noted authority on {topic}, has reached much the same conclusion.
    - My roommate, for instance, followed the opposite advice and soon came to regret it.
    - Figures published last year indicate a 40 percent rise in satisfaction where this was tried.
    - Numerous peer-reviewed studies have confirmed that {stance}.
    - The Industrial Revolution provides a classic instance of the same pattern.
    - When my home city reconsidered its approach to {topic}, the results exceeded all expectations.
    - Imagine two otherwise identical people, only one of whom acts on this insight.
    - Entrepreneurs such as Henry Ford owed much of their success to this way of thinking.
    - A documentary I recently watched on {topic} featured dozens of similar cases.
    - My older cousin, who used to pay no attention whatever to {topic}, is a perfect case in point.
    - She was hesitant at first, and for several weeks she saw no improvement at all.
    - Then one of her mentors took her aside and suggested that she try a different approach.
    - Within six months she had become the person everyone else turned to for advice.
    - A survey of two thousand adults conducted by a leading university found that nearly three quarters agreed
      that {stance}.
    - The researchers divided the volunteers into two groups and followed their progress for five years.
    - Those in the first group reported markedly higher satisfaction, regardless of their age or income.
    - When the experiment was repeated in other countries, the figures hardly moved.
    - Thomas Edison went through countless failed attempts before he arrived at the one that worked.
    - Had he listened to the people who told him to stop, the world would be a very different place.
    - I still remember the afternoon in my second year of high school when I first had to face {topic} for
      myself.
    - I chose the easy way, as most of my friends did, and I regretted it almost immediately.
    - The following year I did exactly the opposite, and the results astonished even my parents.
    - Looking back, I realize that this one decision did more for me than all the advice I had ever received.
    - Consider two neighbors with similar backgrounds who took opposite views of {topic}.
    - One planned ahead and kept an open mind, whereas the other carried on as he always had.
    - Ten years later the former is thriving, and the latter is still wondering what went wrong.
    - In To Kill a Mockingbird, Atticus Finch holds to his convictions even when the whole town turns against
      him.
    - His story, though fictional, captures the very principle that is at stake in {topic}.
    - Jay Gatsby, on the other hand, refuses to accept reality and pays dearly for his mistake.
    - A gardener who pulls on a seedling to make it grow faster will only end up killing it.
    - Our own affairs are much the same, in that they need the right conditions and a certain amount of patience.
    - My hometown went through a similar debate about {topic} when I was a child.
    - Many residents complained in the beginning, but today hardly any of them would wish to go back.
    - An article I came across last month described a small company that was on the edge of collapse.
    - Its new manager changed just one thing, and by the end of the year performance had risen by forty percent.
    - Helen Keller faced obstacles that would have defeated most of us, yet she never allowed them to define
      her.
    - What set her apart was not good fortune but the attitude she brought to each day.
    - As Confucius is said to have taught, a slow pace does not matter so long as one keeps moving.
    - My grandfather, who had little formal education, used to tell me much the same thing in plainer words.
    - He never lectured me about {topic}; he simply let me watch how he lived.
    - According to a report from an international institute, communities that adopted this approach outperformed
      the rest on almost every measure.
    - Its lead author remarked that she had rarely seen so consistent a result in thirty years of research.
    - A former roommate of mine learned this lesson the hard way.
    - He kept insisting that it made no difference, right up to the day when everything went wrong at once.
    - After a long conversation with his family, he finally admitted that {stance}.
    - Imagine a traveler who sets out for an unfamiliar city with neither a map nor a plan.
    - She may get there eventually, but she will have lost time that she can never recover.
    - Steve Jobs was once pushed out of the company he had founded, only to return stronger than before.
    - Although his field had little to do with {topic}, the moral carries over quite naturally.
    - During my first internship, our team was given a task that none of us knew how to tackle.
    - We argued for days, until the quietest member proposed that we go back to basics.
    - To everyone's surprise, we finished ahead of schedule and were praised by the director herself.
    - In a poll carried by a national newspaper, eight out of ten respondents ranked {topic} among their main
      concerns.
    - Numbers like these can hardly be put down to coincidence.
    - The Renaissance supplies a classic illustration of what people can do once they question old assumptions.
    - Societies that welcomed the change flourished, while those that resisted it were gradually left behind.
    - An athlete does not win on the day of the race but in the months of preparation that nobody sees.
    - Benjamin Franklin made a similar point when he advised that an ounce of prevention is worth a pound of
      cure.
    - A professor of mine once devoted an entire lecture to explaining why {stance}.
    - At the time I thought she was exaggerating, but later events proved her right in every particular.
    - There is a saying in my country that the person who digs the well early never goes thirsty.
    - Take the case of a typical employee who has to juggle several responsibilities at once.
    - If he is given the right kind of support, he flourishes; if not, he merely gets by.
    - Marie Curie labored for years in poor conditions before anyone recognized the worth of her efforts.
    - My best friend and I once made a bet about {topic}, and I am not ashamed to say that I lost.
    - She kept a diary throughout that period, and the change from the first page to the last is remarkable.
    - Psychologists at a well-known research center have observed the same tendency in children and in retirees.
    - Abraham Lincoln suffered one defeat after another, and each of them taught him something he would later
      need.
    - Something comparable happened when I moved to a new city where I did not know a single soul.
    - Those months were difficult, but they left me more convinced than ever that {stance}.
    - Think of a house whose builder has skimped on the foundations in order to finish sooner.
    - It looks just as good as the others on the street until the first storm arrives.
    - My aunt, who has run her own business for twenty years, credits most of her success to this single principle.
    - When I asked what her secret was, she laughed and said that she had merely started earlier than the others.
    - One long-term study of {topic} reached the same conclusion after every other variable had been ruled
      out.
    - They had expected a slight difference, and what they found was a dramatic one.
    - If I had not been through that experience, I would not be the person I am today.
    - This little episode shows, better than any theory could, how much hangs on our approach to {topic}.
    - Stories like his can be found in every town and in every line of work.
  objection:
    - Admittedly, there are certain drawbacks associated with {topic}.
    - Opponents contend that the costs involved exceed the likely benefits.
    - This argument, while superficially attractive, does not withstand close examination.
    - It would be unfair to dismiss entirely those who doubt that {stance}.
    - Nevertheless, such difficulties can be minimised through appropriate planning.
    - Sceptics may point out that every situation is different.
    - Valid as these reservations about {topic} may be, they apply only in a minority of cases.
    - That said, the exceptions are too rare to alter the general picture.
    - Proponents of the opposing view overlook several essential aspects of {topic}.
    - I concede that no approach is entirely free of risk.
    - Admittedly, the opposing view is not entirely without foundation.
    - Some will reply that {topic} brings more trouble than it is worth.
    - This worry is understandable, but it confuses a temporary inconvenience with a permanent loss.
    - Granted, there are special circumstances in which the other option would be the wiser one.
    - Such cases are rare, however, and a general rule should not be built on exceptions.
    - Those who doubt that {stance} usually point to the cost and the effort involved.
    - What they fail to take into account is that doing nothing has a price as well.
    - I do not mean to suggest that this approach is a cure for every problem.
    - Taken to an extreme, almost any good thing can become harmful.
    - A skeptic might ask whether my own experience of {topic} is really typical.
    - Yet the same results have appeared too often, and in too many places, to be brushed aside.
    - On the other side of the ledger, a few drawbacks do need to be acknowledged.
    - Most of them can be kept to a minimum with careful planning and proper guidance.
    - It is tempting to assume that the traditional way of handling {topic} must also be the safest.
    - On closer examination, though, that argument assumes the very thing it sets out to prove.
    - Others maintain that the matter should be left entirely to personal preference.
    - They have a point, but only up to a point.
    - Even after all these concessions have been made, it remains the case that {stance}.
    - One could also object that what works for one person may not work for another.
    - While that may have been true in the past, it no longer describes the world we live in.
    - Critics are right to call for caution over {topic}, although caution is not the same thing as refusal.
    - The fault in those instances lies with the execution rather than with the idea itself.
    - I used to share this opinion, so I can appreciate why it appeals to so many people.
    - Set beside the benefits described above, these disadvantages look rather slight.
  closing:
    - In light of the points discussed, I reaffirm that {stance}.
    - To conclude, the merits of this position comfortably exceed its shortcomings.
    - Taking everything into account, {topic} calls for a balanced and thoughtful response.
    - Governments and individuals should therefore cooperate to secure the best possible outcome.
    - Having weighed both arguments, I find the case that {stance} more persuasive.
    - It is to be hoped that suitable steps will be taken before long.
    - The foregoing examples, diverse as they are, all convey a single lesson.
    - Looking ahead, {topic} is likely to become even more prominent.
    - In summary, both personal and collective interests are served by this choice.
    - Hence it is reasonable to conclude that {stance}.
    - Provided that moderation is exercised, the outlook remains encouraging.
    - Ultimately, the way we respond to {topic} will determine the legacy we leave.
    - I would recommend that anyone facing this decision reflect on the factors above.
    - Although the debate will doubtless continue, my own position is settled.
    - Drawing these threads together, I remain of the opinion that {stance}.
    - The reasons given above are strong individually and stronger still in combination.
    - On balance, then, {topic} offers more to hope for than to fear.
    - Governments, organizations and individuals all have a part to play in bringing this about.
    - For the sake of our time, our peace of mind and our future, we would do well to accept that {stance}.
    - Only then will we be able to enjoy the advantages without suffering the side effects.
    - If a friend came to me for advice on {topic}, I would not need long to decide what to say.
    - The discussion will doubtless continue, but the direction of the evidence is already plain.
    - As the experiences of these very different people make clear, {stance}.
    - It is to be hoped that more people will come to recognize this in the years ahead.
    - In the final reckoning, no single formula can cover every situation, yet some formulas are clearly better
      than others.
    - My recommendation is that {topic} be given the attention it has long deserved.
    - The sooner we take the first step, the sooner we will see the rewards.
    - That is why, given the same choice a hundred times, I would make it the same way every time.
    - To recapitulate, considerations both practical and moral support the conclusion that {stance}.
    - What matters in the end is that we choose thoughtfully and take responsibility for the outcome.
    - Looking ahead, I expect {topic} to become more important rather than less.
    - Anyone who weighs the matter calmly is likely to end up in the same place.
    - Despite the reservations noted earlier, I can say with reasonable confidence that {stance}.
    - With the right balance, there is no reason why everybody should not come out ahead.
    - This essay has reviewed the main arguments on either side of {topic} and found one set more convincing.
    - Readers may judge for themselves, but my own mind is made up.
    - Until better evidence comes to light, the most defensible position is that {stance}.
    - A small change in outlook today could make a world of difference tomorrow.
    - So the question posed at the beginning turns out to have an answer after all.
    - How we deal with {topic} will say a great deal about the kind of people we wish to become.
    - It is a lesson I was slow to learn and one that I do not intend to forget.
    - All that remains is to turn this understanding into action.
shells:
  - >-
    It is often argued that the question of {topic} is among the most contentious of the modern age. While some people
    take a different view, I completely agree that {stance}. This essay will examine two principal reasons for this
    position before reaching a logical conclusion.

    The foremost reason is that it yields considerable advantages for the individual. That is to say, when people are
    placed in a more favourable position, they are more likely to enjoy favourable results, which in turn enhances their
    circumstances. For example, a recent survey by Oxford University revealed that 78% of respondents had experienced
    precisely this. Thus, the personal benefits are difficult to dispute.

    A further compelling reason is the effect on society as a whole. In other words, since a society is composed of
    individuals, whatever touches the latter will inevitably touch the former. To illustrate, several Scandinavian
    countries adopted a comparable outlook a decade ago and have since witnessed remarkable improvements across a range
    of sectors. Hence, the wider implications are equally profound.

    In conclusion, this essay has argued that {stance}, owing to its advantages for both the individual and society. It
    is predicted that this trend will continue in the years to come, and it is recommended that governments give it the
    attention it deserves.
  - >-
    If I were asked to choose, I would definitely say that {stance}. I feel this way for two reasons, which I will
    explore in the following essay.

    To begin with, making the right choice about {topic} saves a great deal of trouble. My own experience is a
    compelling example of this. Three years ago, during my first semester at university, I faced this very situation. At
    first I handled it in the usual way, and the results were disappointing. Then my professor called me into her office
    and suggested that I try the alternative. Within a few weeks everything had improved dramatically. Had I not
    followed her advice, I would not be the person I am today.

    Secondly, it opens the door to valuable opportunities. For instance, my uncle, who works for a large company, used
    to hold the opposite opinion. After a colleague explained the matter to him over lunch, he changed his mind
    completely. As a result, he was able to broaden his horizons, and he was promoted the following spring. His story
    clearly shows how much difference the proper attitude can make.

    In light of these examples, I am convinced that {stance}. This is because it saves trouble and because it creates
    opportunities. Anyone who doubts it need only look at my uncle and me.
  - >-
    The road to wisdom is seldom smooth. Although conventional thinking about {topic} may suggest otherwise, {stance}.
    The careers of Galileo Galilei, Mahatma Gandhi, and Steve Jobs amply substantiate this universal truth.

    In seventeenth-century Italy, Galileo dared to question the assumptions of his era. Ridiculed by his contemporaries
    and confined to his home, he nevertheless clung tenaciously to his convictions. Posterity has vindicated him. His
    ordeal illustrates that a position may be doubted and still be correct, which is exactly the case with the position
    at hand.

    Three centuries later, Gandhi confronted the mightiest empire on earth armed with nothing but principle. He could
    have chosen the easy path; instead, he chose the difficult one. Through his indefatigable perseverance he
    transformed the destiny of millions. The parallel with the present question is too striking to require elaboration.

    The world of business furnishes a final paradigm. Dismissed from the very company he had founded, Jobs refused to
    capitulate and returned to lead it to unprecedented heights. Had he subscribed to the reasoning of my opponents, he
    might have remained in his garage.

    An astronomer, a liberator, an entrepreneur: three disparate lives, one inescapable lesson. As the annals of
    science, politics, and commerce attest, {stance}. We ignore their example at our peril.
  - >-
    The prompt advances a provocative claim regarding {topic}, one whose surface plausibility conceals a thicket of
    unstated assumptions. Although the matter resists categorical pronouncement, I contend, with certain qualifications,
    that {stance}.

    Much hinges on how the operative terms are construed. Read narrowly, the claim verges on the trivial; read broadly,
    it becomes untenable. The interesting reading lies between these poles, and it is there that my position is
    strongest. Consider a hypothetical agent, X, who must choose between two courses of action under conditions of
    uncertainty. If the first course is, all things considered, preferable, then X would plainly be remiss in selecting
    the second. What holds for X holds, mutatis mutandis, for institutions and nations.

    Admittedly, one can envisage circumstances in which this reasoning would not apply. In extreme cases, countervailing
    considerations may predominate, and a prudent observer will grant them due weight. Yet such cases are by their
    nature atypical. Far from undermining the general principle, they delineate its boundaries and thereby lend it
    greater precision.

    In the final analysis, the dichotomy presupposed by so much discussion of {topic} proves to be a false one. Once the
    necessary is distinguished from the merely sufficient, and the proximate from the ultimate, the residual
    disagreement largely dissolves. The thesis stands, then, in just those instances where the conditions for its
    standing are met.
  - >-
    Opinion is sharply divided when it comes to {topic}. One school of thought maintains that {stance}, whereas another
    holds the reverse. Both views will be discussed below, after which my own opinion will be given.

    On the one hand, proponents of the former view point to a number of factors. Chief among these is the economic
    dimension, since almost every decision has some bearing on resources. They also cite the social dimension, given
    that people live alongside one another. From this perspective, it is easy to understand why they believe as they do.

    On the other hand, advocates of the latter view are not without justification. They draw attention to the cultural
    dimension, which varies from culture to culture, as well as the psychological dimension, which operates largely in
    the mind. Were these concerns to go unaddressed, they argue, they would remain a cause for concern. This is
    particularly true in developing countries, and also in developed ones.

    Having weighed both sides, I am inclined to favour the former. Although the arguments for the latter carry some
    weight, those for the former carry somewhat more, and the heavier set of arguments must surely prevail. Provided
    that a suitable balance is struck among all four dimensions, there is every reason to be optimistic about {topic} in
    the decades ahead.
  - >-
    Recent decades have seen mounting concern surrounding {topic}, in urban and rural areas alike. This essay will
    identify the root causes of the situation and propose some viable solutions, arguing throughout that {stance}.

    The primary cause is a lack of awareness. Because many citizens have not been informed, they remain uninformed, and
    this gives rise to a vicious circle. A secondary cause is the fast pace of contemporary life, which has altered the
    way things are done compared with the way they used to be done. Taken together, these causes produce effects, many
    of which have knock-on effects of their own.

    Fortunately, several remedies are available. At the national level, governments should allocate adequate funding and
    introduce appropriate legislation. At the local level, schools could organise workshops, while the media could
    launch campaigns featuring well-known personalities. Families, too, have a part to play, namely their own. A scheme
    of this kind was piloted in Singapore, where the relevant figures moved in the desired direction by almost 40%
    within a single year.

    To sum up, the situation stems from various causes but can be alleviated by various measures. There is no magic
    wand, and change will not occur overnight. Nevertheless, if all parties work hand in hand, the challenges associated
    with {topic} will soon be a thing of the past.
  - >-
    The three perspectives offered on {topic} each capture part of a complicated truth. My own perspective, that
    {stance}, builds on their strengths while avoiding their limitations.

    Perspective One is right to call attention to what is at stake. Its author clearly cares about the outcome, and that
    concern is admirable. However, by focusing so heavily on the factors it emphasizes, it neglects the factors it
    leaves out. A view that sees only part of the landscape cannot serve as a map of the whole.

    Perspective Two attempts to correct this imbalance but swings too far in the other direction. It assumes that its
    premises are true, and it draws its conclusion from those very premises. In an ideal world this might be enough.
    Unfortunately, we live in the real world, where matters are frequently more realistic.

    Perspective Three comes closest to my own thinking. It recognizes both the promise and the peril, and it understands
    that context matters. Where we differ is chiefly in degree: it goes some of the way, while I would go the rest. That
    additional distance, small as it may seem, makes all the difference.

    By placing these viewpoints in conversation, we reach a richer understanding than any could supply alone. The
    tension among them does not weaken the conclusion that {stance}; properly understood, it is the conclusion.
  - >-
    The importance of {topic}, which was never debatable in the past, has now become more controversial, with many
    people claiming that it is beneficial while others reject this notion. The substantial influence of this trend has
    sparked discussion over its potential impact. In my opinion, the proposition that {stance} appears to be more
    rational.

    Among the countless reasons, the most conspicuous one stems from the fact that it is associated with numerous
    aspects. Another pivotal facet is that these aspects are, in turn, associated with it. Not only does one benefit in
    terms of quality, but one also benefits in terms of quantity. Needless to say, all these merits stand people in good
    stead, as far as their overall development is concerned.

    Probing further, there are certain drawbacks which can occasionally overwhelm the potential of this phenomenon.
    Nonetheless, my personal observation, coupled with research conducted by a reputed university, indicates that they
    are negligible. Consequently, it is apparent why the majority are in favour, and equally apparent why the minority
    are fewer in number.

    In view of the arguments outlined above, one can conclude that the significance of {topic} is too great to be
    overlooked. Although the debate is likely to persist, the evidence presented is sufficient to suggest that the
    aforesaid viewpoint is the most appropriate one.
  - >-
    This is a thought-provoking discussion, and I enjoyed reading what my classmates had to say about {topic}. Both of
    them raised excellent points. Personally, though, I would argue that {stance}.

    I strongly agree with the first student's idea, especially the part where she explains her main reason. That really
    resonated with me, because I have often thought something similar. I would add that the same reason applies even
    more broadly than she suggests. It is not only true in the situation she describes; it is also true in other
    situations that resemble it, and there are more of those every year.

    The second student raised a relevant concern, and I can see where he is coming from. However, he did not mention
    that things can also turn out differently. For example, imagine a person who expects one result but, thanks to
    careful planning and a supportive environment, gets a better one. That person would probably not share his concern
    at all. We should be careful not to generalize from a single point of view.

    Overall, Professor, I think your question shows how closely this week's material is connected to real life. There is
    much more to {topic} than meets the eye, and keeping an open mind is the key. I look forward to hearing what the
    rest of the class thinks.
  - >-
    Any organization confronting {topic} must weigh costs against benefits, and risks against returns. Judged by the
    three criteria that matter most, namely efficiency, feasibility, and sustainability, the soundest position is that
    {stance}.

    Take efficiency first. Suppose that Company A embraces this position while Company B, identical in every other
    respect, rejects it. Company A, having made the wiser decision, will enjoy the advantages that wiser decisions
    confer. Company B will not. Over several quarters the gap will widen, until even the shareholders of Company B are
    forced to concede the point. The example is hypothetical, but its results speak for themselves.

    Feasibility tells the same story. A course of action is feasible when it can be carried out, and this one can be
    carried out as soon as the obstacles to it are removed. As for sustainability, an approach that continues to work
    will, by that very fact, last longer than one that does not. Skeptics may cite the initial cost, but they overlook
    the hidden cost of listening to skeptics.

    Additional data would, of course, strengthen this assessment, and a responsible manager would monitor key indicators
    as they emerge. On the information available, however, all three criteria converge. The bottom line on {topic} is
    that the upside exceeds the downside by a margin roughly equal to the difference between them.
  - >-
    "The mind that opens to a question never closes at the same place," an ancient philosopher is said to have remarked.
    Centuries later, these words shed a revealing light on {topic}. I maintain that {stance}, and a brief journey
    through past, present, and future will show why.

    In the past, our ancestors led simpler lives. They lacked many of the things we take for granted, yet they possessed
    a wisdom of their own, and in their fashion they grappled with this same dilemma. Civilizations that resolved it
    flourished. Those that did not, such as Rome, eventually declined.

    Today, by contrast, we inhabit an interconnected global village in which change is the only constant. Information
    travels at the touch of a button, and yesterday's certainties are tomorrow's doubts. Under such conditions, what was
    already important has become more important than ever before. As Einstein reportedly observed, the times we live in
    are the ones we must deal with.

    Looking ahead, experts forecast that by 2050 the world will be markedly different. Our grandchildren will inherit
    the consequences of whatever we decide, and they will be entitled to ask whether we decided well.

    Thus the past instructs us, the present urges us, and the future implores us to accept that {stance}. The ancient
    philosopher, one suspects, would have nodded in agreement.
  - >-
    Rarely has a subject attracted as much comment as {topic}. Were one to consult a hundred people, one would doubtless
    receive a hundred replies. What I intend to demonstrate, notwithstanding this diversity, is that {stance}.

    Let us first dispose of the commonest objection, which is that the case has been overstated. Plausible though this
    may sound, it does not bear scrutiny, for had the case been overstated, it would hardly have been stated so often.
    No sooner is this objection answered than a second is raised: that the time is not yet ripe. Yet seldom does time
    ripen of its own accord, and little do the objectors realise how much of it has already gone by.

    Turning to the positive side, it is the sheer breadth of the advantages that strikes one most. So numerous are they
    that to single out any one would be to do an injustice to the rest. Suffice it to say that they range from the
    tangible to the intangible, and that, by and large, they are not to be sniffed at.

    All things considered, under no circumstances should {topic} be swept under the carpet. Only when the nettle has
    been grasped and the bigger picture borne in mind will real headway be made. Be that as it may, I remain of the
    opinion with which I began.
  - >-
    Few matters in the contemporary era have spread their influence as widely as {topic}. Like a stone dropped into
    still water, it begins at a single point and travels outward. I firmly maintain that {stance}, and this essay will
    follow the ripples from the smallest circle to the largest.

    The innermost circle is the individual. When a person adopts the appropriate approach, he or she experiences a range
    of favourable outcomes, which subsequently give rise to further outcomes of a similar nature. To illustrate, those
    who have benefited in this regard are generally found to be better off than those who have not. The personal
    dimension is therefore far from negligible.

    Moving outward, we arrive at the community. Since no one lives in isolation, whatever touches one member will sooner
    or later touch the rest. Relatives notice the difference, neighbours notice the relatives, and before long an entire
    district has been affected in numerous ways. Admittedly, a ripple weakens as it widens, yet it also covers a greater
    area, and the one consideration amply compensates for the other.

    The outermost circle is the nation itself. A country is, after all, nothing more than its communities added
    together, so the advantages outlined above are bound to reappear on a grander scale. Governments that overlook
    {topic} are thus overlooking all three circles simultaneously.

    To recapitulate, the same pattern is visible at every distance from the centre. Having traced it to the very edge of
    the pond, I remain persuaded that {stance}.
  - >-
    If someone asked me about {topic} three years ago, I would not know what to answer. However, now I strongly believe
    that {stance}. I feel this way because of two experiences, which I will share in the following paragraphs.

    First of all, my older cousin once faced exactly this situation. At the beginning she did not take it seriously, and
    she just did the same thing as everybody around her. As a result, several problems happened, and she felt very
    stressed. One evening she called me and said that she had to try the other way. After only a few months, her
    situation was completely different. If she had not made that decision, she would still have those problems today.
    Her story shows clearly how important the right choice can be.

    Second, I had a similar experience myself during my last semester. I remember it like it was yesterday. There were
    two options in front of me, and I could not sleep because I was comparing them. Finally I remembered my cousin, so I
    selected the one that matches my present opinion. The result was even better than I expected. My friends were
    surprised and asked about my secret, and when they followed my advice, they got the same good result too.

    In short, my cousin and I are very different people, but we learned an identical lesson. Something that works for
    both of us can surely work for anyone. That is why I think {stance}.
  - >-
    The burgeoning prominence of {topic} has engendered considerable deliberation among intellectuals and laypersons
    alike. Whereas one cohort extols its manifold ramifications, another harbours pronounced reservations. The ensuing
    discourse will elucidate the salient facets of this conundrum prior to furnishing a judicious verdict.

    At the outset, a plethora of determinants buttress the former contention. Preeminent among them is the propensity of
    the phenomenon to exert a substantial bearing upon sundry spheres of existence. Furthermore, its concomitant
    repercussions are both ubiquitous and enduring, thereby augmenting its overall pertinence. A quintessential exemplar
    may be discerned in numerous developed nations, where commensurate tendencies have been meticulously documented by
    the relevant authorities.

    Conversely, detractors promulgate the notion that certain deleterious elements cannot be wholly circumvented. Their
    apprehension emanates predominantly from a constellation of underlying circumstances, each of which exacerbates the
    remainder. Notwithstanding its ostensible cogency, this postulation is rendered tenuous upon scrupulous inspection,
    inasmuch as the purported impediments are ephemeral whilst the corresponding dividends are perennial. Hence, the
    assertion that {stance} acquires additional credence.

    It is consequently incumbent upon the populace and the administration to collaborate in a synergistic fashion.
    Efficacious measures ought to be instigated expeditiously, and cognisance should be disseminated across every
    stratum, lest the predicament assume insurmountable proportions.

    In summation, the aforementioned deliberations culminate in an unequivocal inference. Provided that prudence and
    perspicacity prevail, {topic} can be negotiated in a manner conducive to the holistic amelioration of humankind.
  - >-
    A persuasive case does not merely announce its conclusion; it escorts the reader there. So it is with the case that
    {stance}. Through a deliberate blend of credibility, logic and feeling, this position transforms a casual audience
    into a committed one.

    The position first establishes its ethos. By treating {topic} with evident seriousness, it signals that it has
    earned the right to be heard. Its diction is measured without being timid, and its tone is confident without being
    shrill. Readers, sensing that they are in trustworthy hands, lower their defenses and become receptive to what
    follows. Without this early investment, the later appeals would have nowhere to land.

    Having secured trust, the position turns to logos. Facts are set beside other facts in such a way that their
    relationship becomes unmistakable. Each step prepares for the next, creating a sense of momentum that leads the
    audience to feel it has discovered the answer unaided. The effect is to make disagreement seem not simply mistaken
    but laborious.

    Most powerful, however, is the appeal to pathos. Behind the abstractions stand real people with real hopes, and the
    mere reminder of their existence stirs sympathy. Vivid imagery invites us to picture what might be gained, while a
    stark juxtaposition forces us to picture what might be lost. Concern ripens into urgency.

    Any one of these strategies might be resisted alone. Working in concert, they engage the conscience, the head and
    the heart, leaving the reader unable to regard {topic} in quite the same way again.
  - >-
    Three perspectives compete to define {topic}. The first welcomes it, the second distrusts it, and the third would
    prefer to divide the difference. Each resembles a witness watching the same street from a different window, accurate
    about what is in view and unaware of what is not. My own perspective is that {stance}.

    Perspective One occupies the ground floor. It sees events up close and deserves credit for its attention to
    immediate realities. Yet proximity has a price. By concentrating on what is directly ahead, this view fails to
    account for the broader implications, and it assumes that what holds in some cases will hold in all of them.

    Perspective Two looks down from the top story. From there the overall pattern is plain, and its warnings should not
    be dismissed. Unfortunately, people appear very small from such a height. This view overstates the very factors that
    the first understates, so that the two end up committing a single error in opposite directions.

    Perspective Three, on the middle floor, appears to enjoy the best of both. But being halfway between two partial
    views does not guarantee a complete one. It identifies the tension without resolving it.

    My perspective differs from all three because it walks down the stairs and out the door. It retains the realism of
    the first, the foresight of the second and the moderation of the third while avoiding their respective limitations.
    Seen from the sidewalk, where people actually live, it is apparent that {stance}.
  - >-
    The claim that {stance} is deceptively simple. Whether one should assent to it depends on how strongly it is
    construed, for it admits of a bold reading, a trivial reading and a reading that lies instructively between them. I
    shall endorse the last.

    On the bold reading, the claim holds everywhere, for everyone and without exception. This can hardly be sustained.
    Human affairs are notoriously heterogeneous, and a moderately inventive critic could devise circumstances in which
    the usual considerations are reversed. Indeed, the more extreme the circumstances, the more complete the reversal
    would be. To defend such a version would be to mistake vehemence for rigor.

    On the trivial reading, the claim says only that there is occasionally something to be said on its behalf. This is
    surely correct, but it purchases security at the expense of interest. No one who has reflected on {topic} would
    bother to deny it, and a thesis that excludes nothing illuminates nothing.

    There remains the qualified reading: that the claim holds in the central cases, to an appropriate degree, provided
    that no weightier factor intervenes. So formulated, it accommodates the counterexamples, since these are precisely
    the cases in which a weightier factor does intervene. One might protest that the boundary between central and
    peripheral cases is indistinct. Yet the existence of twilight does not abolish the difference between noon and
    midnight.

    I therefore agree with the statement to the extent that its conditions are satisfied. Suitably circumscribed, and
    with due allowance for context, it is true that {stance}.
  - >-
    A phone glows on a kitchen counter. A headline slides past. Somebody sighs, somebody else looks up, and once again
    an ordinary household is talking about {topic}. Although the conversation seems to concern a single issue, it
    actually exposes an enduring tension between comfort and growth; because only growth can sustain comfort, {stance}.

    Comfort is seductive precisely because it asks so little. It whispers that what is familiar must be natural and that
    what is natural must be right. Societies that listen begin to confuse the absence of complaint with the presence of
    well-being. This matters because an unexamined habit hardens into an assumption, and an assumption, left alone long
    enough, hardens into an identity. What looked like a preference has become a cage.

    Growth, by contrast, announces itself as discomfort. It requires us to hold two truths at once and to admit that we
    may have been standing too close to one of them. In doing so, it reveals something essential about the human
    condition: we become ourselves by exceeding ourselves. The present controversy offers just such an invitation.

    Granted, not every discomfort is productive, and skeptics are right to say so. But their caution complicates my
    thesis without overturning it, for the ability to tell one discomfort from another is itself a product of growth.

    Back in the kitchen, the screen has gone dark. The question has not. In deciding what we think about {topic}, we are
    ultimately deciding who we are willing to become.
  - >-
    A useful way to settle any difficult question is to ask how the answer will look after ten days, ten months and ten
    years. When this method is applied to {topic}, it leads me to the opinion that {stance}.

    After ten days, I must admit, there would be little to celebrate. Every course of action involves a period of
    adjustment, during which the inconveniences are highly visible and the rewards are still on their way. Complaints
    would be heard, and some observers would hurry to declare the whole idea a failure. It is at this early stage that
    most opponents form their impressions, which explains why there are so many of them.

    After ten months, the picture would be noticeably altered. What once seemed awkward would have turned into routine,
    and the first encouraging signs would be appearing in various areas. Those involved would find themselves with fewer
    of the old difficulties and more of the new opportunities. Even the doubters might privately concede that their
    worst predictions had not come true.

    After ten years, the debate would be all but forgotten. Small gains, repeated daily, would have accumulated into a
    transformation, and young people would be astonished to learn that {topic} had ever been considered controversial.

    In conclusion, the calendar is the most impartial examiner we possess. Since we will spend far more of our lives in
    the long term than in the short term, it is the long term that should guide us, and it tells us that {stance}.
  - >-
    There is an old saying in my country that a person who counts the clouds will never plant the field. Our ancestors
    had no modern education, but their words still apply to {topic}. Following their wisdom, I believe that {stance}.

    To begin with, people say that a stitch in time saves nine. This means that doing the proper thing early is better
    than doing it late. The present issue is a perfect example, because if it is handled properly now, it will not need
    to be handled again afterwards. On the contrary, if we close our eyes, the small hole will become a big hole. As we
    sow, so shall we reap.

    In addition, everybody knows that all that glitters is not gold. The opposite opinion is shiny on the outside, so
    naturally it attracts many supporters. But we must not judge a book by its cover. When we open that book and read it
    carefully, we find that the most important pages are missing. Empty vessels, as my teacher often reminded us, make
    the most noise.

    Of course, some will reply that we should look before we leap. I respect this proverb too. Nevertheless, we have
    been looking at {topic} for a long time already, and he who hesitates is lost.

    All in all, times change but truth does not. Rome was not built in a day, yet where there is a will there is a way.
    So many generations cannot be wrong, and therefore {stance}.
  - >-
    Opinions are plentiful, but numbers do not lie. In recent decades, researchers around the globe have turned their
    attention to {topic}, and their findings point overwhelmingly to the conclusion that {stance}.

    The most compelling evidence comes from a landmark study at a prestigious university. Investigators divided several
    thousand volunteers into two groups and monitored them over an extended period. By the end, the first group had
    outperformed the second by 64 percent on all key indicators. The lead professor described the gap as remarkable,
    adding that the factors responsible were among the most influential she had ever measured. Such a result can
    scarcely be put down to coincidence.

    Public opinion tells the same story. According to a poll published in a leading newspaper, nearly eight out of ten
    respondents felt that the issue had affected them in some way, while a further proportion expected it to do so in
    future. Interestingly, the trend was consistent across ages, regions and backgrounds. If plotted on a graph, the
    line would climb steadily from left to right.

    It is true that a handful of reports have suggested otherwise. However, specialists have pointed out that these
    relied on outdated methods and limited samples. Once the necessary corrections were made, they too were found to
    support the majority view.

    To sum up, the experiments, the surveys and the experts are in agreement. Although further research into {topic} is
    always welcome, the data already available leave a rational person with only one option.
  - >-
    What should we make of {topic}? The question sounds enormous, but it becomes manageable when it is broken into
    smaller ones. Let me take them in the order in which a curious reader would probably ask.

    Does it really matter? Yes, and more than most of us suspect. Things that do not matter are seldom discussed for
    long, and this has been discussed for very long indeed. To whom does it matter? Directly, to those who are involved;
    indirectly, to those who are not. Is anybody left over? I cannot think of anyone.

    Then what is the best answer? It is that {stance}. Why that answer rather than another? Because it responds to the
    actual need instead of the apparent one. And how can we tell them apart? By looking at which remains after the
    excitement has faded. Would the alternative not do equally well? Only if its assumptions were correct, and if they
    were, we would hardly be facing the question in the first place.

    But could I be mistaken? Naturally. Are there drawbacks? There are drawbacks to everything, including the avoidance
    of drawbacks. Should they stop us? Ask yourself when a worthwhile goal was last achieved by people who stopped.
    Would it be wiser to wait? For what, exactly, and until when?

    So where does this leave us? With fewer doubts than we had at the beginning, and with just one question still open.
    If we already know that {stance}, why are we behaving as though we did not?
  - >-
    When I first read this prompt, I planned to argue the opposite side. I had my outline ready and my pencil sharpened.
    Yet somewhere between the first bullet point and the third, I discovered that I actually believe {stance}. This
    essay is the record of that discovery.

    My original opinion had come to me secondhand, like a jacket from an older brother. I had worn it so long that I
    never checked whether it fit. Whenever {topic} came up, I repeated what I had heard, and since the people around me
    had heard it too, we all felt extremely well informed.

    The trouble began when I tried to write down my reasons. The first turned out to be a feeling. The second turned out
    to be the first in different words. The third was a real reason, but the longer I stared at it, the more it seemed
    to belong to the other team. Reluctantly, I started a new column, and it filled so quickly that I had to continue in
    the margin.

    I do not look down on those who still think as I did twenty minutes ago. Their concerns are sincere, and I can
    recite them from memory. I would only point out that I have now occupied both positions, whereas they have occupied
    one.

    A belief that wins against our own wishes must be unusually strong. I have erased my outline, and on the gray smudge
    where it used to be I am writing that {stance}.
  - >-
    Any sound position must be CLEAR: that is, constructive, lasting, equitable, achievable and responsible. These five
    letters offer a dependable checklist for assessing {topic}, and the view that {stance} satisfies every one of them.

    C stands for constructive. Instead of dwelling on what is wrong, this view directs our energy toward what could be
    right, and energy that is well directed is rarely wasted. L stands for lasting. Quick fixes come and go, but an
    approach that deals with fundamentals will remain valid for as long as those fundamentals do. Already, then, two
    boxes have been ticked.

    E stands for equitable. The position gives each party what that party is due, neither more nor less, so that no one
    has legitimate cause for resentment. A stands for achievable. It calls for nothing beyond the means that would be
    needed to carry it out, and these can be found wherever there is sufficient determination. The rival position, by
    comparison, stumbles on at least one of these requirements and arguably on both.

    Finally, R stands for responsible. This letter comes last but holds the others together, since without
    responsibility even the finest intentions remain incomplete. To take {topic} seriously is to accept that choices
    have consequences and that consequences must be owned.

    A proposal meeting three of these standards would deserve consideration, and one meeting four would deserve support.
    Here we have all five. The answer is, in every sense of the word, clear: {stance}.
  - >-
    It is widely acknowledged that the situation surrounding {topic} has reached a point where it can no longer be left
    unattended. This essay will identify the principal causes of the current state of affairs and then put forward some
    viable remedies.

    The primary cause is a lack of awareness. Many citizens do not fully understand the matter, mainly because it has
    never been fully explained to them, and it has not been explained because there is so little demand for an
    explanation. A vicious cycle is thereby created. A secondary cause is the rapid pace of modern life, which has
    altered traditional patterns and left existing arrangements struggling to keep up.

    These causes produce a number of knock-on effects. Minor difficulties develop into major ones, resources are
    directed to the wrong places, and those who are most affected suffer the greatest impact. Unless the cycle is
    interrupted, it is likely to continue.

    Fortunately, several steps can be taken. Firstly, the authorities should officially recognise that {stance} and draw
    up suitable guidelines. Secondly, campaigns could be launched through various channels so that the correct message
    reaches the correct audience. Thirdly, ordinary people must play their part by making the necessary adjustments in
    their daily routines. Wherever measures of this kind have been successfully implemented, they have proved effective.

    To conclude, although the roots of the issue are deep, they are not beyond our reach. With a joint effort from all
    concerned, {topic} need not trouble the next generation as it has troubled ours.
  - >-
    These days {topic} is a real hot potato, and people argue about it until they are blue in the face. Many prefer to
    sit on the fence, but I will not beat around the bush. To lay my cards on the table, {stance}.

    First and foremost, this approach kills two birds with one stone. It gets to the heart of the matter, and at the
    same time it paves the way for better things down the road. What is more, the advantages we can see are only the tip
    of the iceberg. Once the ball is rolling, one thing leads to another, and the sky is the limit. Anyone who has been
    in the same boat will tell you that it is worth its weight in gold.

    On the flip side, there are those who say we would be opening a can of worms. I take this with a pinch of salt.
    Granted, it will not all be plain sailing, and there may be a few teething troubles along the way. But the critics
    are making a mountain out of a molehill, and when push comes to shove, their case does not hold water. We can cross
    those bridges when we come to them.

    In a nutshell, it is high time we stopped sweeping {topic} under the carpet and took the bull by the horns. The
    writing is on the wall and the ball is in our court. At the end of the day, the bottom line is that {stance}.
  - >-
    Because nobody can foresee the future, the intelligent question about {topic} is not which side is right but which
    mistake we would rather make. Framed in this manner, the issue yields four possible outcomes, and a survey of them
    indicates that {stance}.

    Suppose, first, that we accept the position and it proves correct. We then collect all of the benefits that its
    correctness implies. Suppose, second, that we accept it and it proves mistaken. We incur some cost, certainly, but
    we also acquire knowledge that could have been obtained in no other way, and we remain free to revise our course.
    The worst result of acceptance is thus an education.

    Now suppose that we reject the position and are right to do so. Our prize is merely to have avoided something, which
    is a thin sort of triumph. Suppose, lastly, that we reject it and are wrong. In that event the loss is doubly grave,
    for we forfeit the advantage and never even learn what we have forfeited. Such errors compound silently.

    A skeptic may respond that I have assigned no probabilities to these scenarios. But the merit of the analysis is
    that it scarcely needs them. When one column contains a success and a lesson, and the other contains a shrug and a
    regret, precise arithmetic would be an affectation.

    Uncertainty, so often invoked as an excuse for suspending judgment, is here the very ground for exercising it. We
    should proceed on the understanding that {stance}.
  - >-
    Every Sunday three generations of my family eat lunch together, and last week the conversation turned to {topic}. By
    the time the dishes were cleared, I had decided that {stance}. Each person at the table gave me a piece of the
    answer.

    My grandfather spoke for the past. He said that in his day things were done differently, and that some of those
    things were better while others were worse. He has seen many ideas arrive with great noise and leave in silence.
    According to him, the ones that stay are the ones that deserve to stay. I realized that my opinion has exactly this
    staying quality.

    My mother spoke for the present. As a busy person, she has no patience for theories, and she only wants to know
    whether something works. She explained that you have to look at the whole situation, think about who is involved,
    and then do what makes sense. When I tested my opinion in this way, it made sense immediately.

    My little sister, who is only seven, spoke for the future. She did not understand the subject at all, so she simply
    asked why people do not just do the good thing. Everybody laughed, but then everybody became quiet, because none of
    us could give her a reason.

    Experience, practicality and innocence rarely agree about anything, even dessert. When they agree about {topic}, we
    ought to listen. For the sake of all three generations, I support the idea that {stance}.
  - >-
    History is a classroom in which the same lesson is taught until somebody learns it. From the ancient world to the
    modern age, the lives of great figures demonstrate that conviction triumphs over convention, and they thereby
    confirm that {stance}.

    Consider Galileo. Surrounded by people who were certain they were right, he dared to look for himself. He was
    criticized and condemned, yet today it is his name that we remember. Although he never addressed our present
    question, the parallel is striking. Then, as now, there were two sides; then, as now, only one of them could be
    vindicated. Those who think carefully about {topic} are looking through his telescope.

    Abraham Lincoln provides a second illustration. Born in humble circumstances, he endured repeated defeats before
    leading his country through its darkest hour. He could have chosen the easy path, but he understood that difficult
    times demand difficult decisions. Had he listened to his doubters, the world would be a very different place. The
    same is undeniably true of the decision before us.

    Finally, Marie Curie labored for years with little recognition, sustained only by her faith that the effort would be
    worthwhile. Her two Nobel Prizes prove that it was. Her perseverance reminds us that the value of an idea is not
    always apparent at first glance.

    An astronomer, a president and a chemist, separated by oceans and centuries, thus deliver a single message. Were
    they alive to examine {topic}, there can be little doubt where they would stand. We should be proud to stand beside
    them.
  - >-
    Every controversy has the structure of a novel, complete with a setting, a conflict and a theme. Read in this way,
    the story of {topic} develops toward one fitting resolution, namely that {stance}.

    The exposition introduces a world that appears stable. Its characters go about their business, unaware of the forces
    gathering just beyond the page. Yet the attentive reader notices foreshadowing everywhere: a small dissatisfaction
    here, an unanswered question there. These details symbolize the distance between appearance and reality, a motif
    that will recur throughout the work.

    In the rising action, the conflict emerges. It is tempting to cast the opposing side as the villain, but it
    functions more accurately as a foil, throwing the strengths of the protagonist into relief. Its tragic flaw is an
    excess of certainty. Like so many unreliable narrators, it reports events faithfully while misunderstanding what
    they mean, and the resulting dramatic irony deepens with each chapter. We can see what it cannot.

    The climax is the present moment. All the subplots have converged, and society, that most dynamic of characters,
    must either experience its epiphany or remain forever flat. A weak author would rescue it with a coincidence. A
    strong one would insist that the ending arise from everything that came before.

    We happen to be that author. If the denouement is to honor the meaning of the work as a whole, its final sentence
    has already been implied by its first, and that sentence says that {stance}.
  - >-
    Imagine two towns on opposite banks of a river. They have the same population, the same climate and the same amount
    of money. They differ in just one respect: the people of Eastfield accept that {stance}, whereas the people of
    Westfield do not. Comparing them is the simplest way to understand {topic}.

    In Eastfield, things generally go as they should. Residents know where they stand and can plan accordingly. Problems
    still occur, of course, but they are noticed sooner and settled more sensibly. Visitors often comment on a certain
    atmosphere in the streets, although they find it hard to put into words. Year by year, the town becomes a little
    more like the place it hoped to be.

    In Westfield, by contrast, something is always slightly wrong. The inhabitants are no less intelligent, and they try
    just as hard, yet their efforts somehow fail to add up. Meetings are held to discover the reason, followed by
    further meetings to discuss the first ones. Meanwhile, the young people gaze across the water and wonder.

    It could be objected that real places are more complicated than these. That is so, but complications would affect
    both banks equally and may therefore be set aside. As the towns were identical in every other way, only one
    explanation for the contrast is possible.

    Given the choice, which would you call home? I suspect that the traffic on the bridge would all be moving in one
    direction, and this is sufficient to show that {stance}.
  - >-
    Nowadays, many people talk about {topic}. Some people like one idea. Other people like another idea. Both groups
    have their reasons. In my opinion, {stance}. I have three reasons, and I will explain them one by one.

    My first reason is that it is useful. Useful things help us in our life. When something helps us, we can do more,
    and when we can do more, we feel happy. For example, a person who has this help is happier than a person who does
    not have it. Everybody wants to be happy. So this reason is very important.

    My second reason is that it is natural. We do not need a special book to understand it. We can look around and see
    it every day, in the city and also in the countryside. For example, many people I know think so, and they are good
    people. So this reason is also very important.

    My third reason is the future. The future is coming soon, and we must be ready. If we choose well today, tomorrow
    will be good. If we choose badly today, tomorrow will be bad. Nobody wants a bad tomorrow. Maybe some people do not
    agree with me, and that is okay. But I hope they will think one more time.

    Now I have explained my three reasons. It is useful, it is natural, and it is good for the future. For these
    reasons, I think {stance}. Thank you for reading my essay about {topic}.
  - >-
    Seldom has a subject divided opinion so sharply as {topic}. Much as I sympathise with those who feel otherwise, it
    is my considered belief that {stance}. Were this more widely appreciated, a great deal of needless confusion might
    be avoided.

    Not only does this view address the concerns that are most often raised, but it also anticipates those that have yet
    to be. What makes it so convincing is the way in which its various elements, each of which would be significant in
    itself, reinforce one another. The more closely one examines it, the more there is to examine. Had earlier
    generations been in possession of such an insight, they would doubtless have acted upon it, and we would not now be
    having to do so on their behalf.

    Be that as it may, objections are said to have been raised. No sooner is one of them answered than another is
    produced, so determined are their authors not to be satisfied. Plausible though these may sound, under no
    circumstances should they be mistaken for proof. Little do the critics realise that it is the very difficulties of
    which they complain that make the undertaking necessary.

    Only by looking beyond the surface can we hope to see what lies beneath it. It is high time, therefore, that {topic}
    were given the attention it merits. Should we succeed, by the middle of the century we will have been enjoying the
    results for decades; should we fail, never will an opportunity have been so carelessly lost.
  - >-
    The documents in any debate resemble guests at a crowded party: all are talking, and few are listening. When the
    sources on {topic} are finally introduced to one another, however, their conversation suggests that {stance}.

    Source A opens by establishing the scope of the issue. Its author observes that conditions have changed and that
    these changes carry implications. Source C extends this point, supplying figures that show how the relevant
    quantities have varied over time. Neither text would be decisive in isolation, but the first explains what the
    second measures, and the second measures what the first explains. Together they indicate that more is at stake than
    a casual observer would assume.

    Source B appears to dissent. Writing for a different audience and with a different purpose, its author emphasizes
    limitations that the others pass over. This is a valuable corrective. On closer reading, though, the disagreement is
    one of emphasis, for in warning us about how the matter might be mishandled, the writer tacitly admits that it could
    be handled well. Even the opposition ends up contributing to my claim.

    The visual source brings these strands together. Its foreground draws the eye to what is obvious, while its
    background hints at what has been neglected. That contrast captures in one image what the written passages require
    many paragraphs to convey.

    As the party winds down, the guests prove to have more in common than they supposed. Synthesized, and weighed with
    attention to their respective biases, they leave by the same door, agreeing that {stance}.
  - >-
    Those who deny that {stance} present an argument that seems reasonable at first sight. Upon inspection, however, it
    rests on a series of unstated assumptions, and until these are substantiated its conclusion cannot be accepted.

    To start, the argument presumes that what has been true in the past will remain true in the future. No evidence is
    offered for this continuity. Any number of conditions may have shifted in the interim, and if even one of them has,
    the comparison collapses. We would need to know which period is being described and whether it was typical.

    Next, the argument treats a correlation as though it were a cause. Two developments related to {topic} may well have
    occurred together, but it is entirely possible that a third, unmentioned variable produced both. Alternatively, the
    influence may run in the reverse direction. Having failed to rule out these explanations, the proponents are not
    entitled to prefer their own.

    Moreover, the key terms are left vague. Words such as "better" and "harmful" may mean one thing in the premises and
    another in the conclusion. Nor are we told how many people were consulted, how they were selected, or whether they
    answered truthfully. A sample of unknown size can support only a claim of unknown worth.

    To strengthen their case, its authors would have to supply fuller records, sharper definitions and a properly
    controlled comparison. As it stands, the reasoning is unpersuasive, and we are justified in concluding instead that
    {stance}.
  - >-
    Forming an opinion on {topic} is rather like preparing a meal. Everyone has access to the same ingredients, yet the
    results vary enormously according to the skill of the cook. Having followed the recipe with care, I have arrived at
    the view that {stance}.

    The first step is to gather the facts. These must be fresh, since stale information can spoil an entire dish, and
    they should come from more than one market. In the present case the basket is pleasantly full. There are social
    factors, economic factors and personal factors, each contributing a flavour of its own, and nearly all of them
    complement my position.

    The second step is to add a measure of doubt. Like salt, it is essential in small quantities and ruinous in large
    ones. My opponents, I fear, have emptied in the whole jar. Their reservations would have improved the mixture had
    they been used sparingly, but as things are, it is impossible to taste anything else.

    The third step is to let everything simmer. Hasty judgements are burnt on the outside and raw in the middle, whereas
    patient reflection allows whatever is superficial to evaporate. What is left at the bottom of the pan is the
    concentrated essence of {topic}, and it is remarkably consistent.

    In the end, no single dish will please every palate. Nonetheless, we should choose what nourishes us over what
    merely tempts us, and so I can serve with confidence the conclusion that {stance}.
reasoned:
  - >-
    It is often argued that public transport should be free of charge. Although this proposal is attractive, I firmly
    believe that the money would be better spent on making services more frequent.

    First and foremost, price is rarely what keeps motorists off the bus. A person who already pays for petrol,
    insurance and parking has chosen the expensive option because it saves time. To illustrate, my father drives to
    his warehouse in twenty minutes, whereas the same journey requires two buses and a half-hour wait between them.
    Even if the ticket cost nothing, he would not surrender an extra hour of sleep.

    Secondly, abolishing fares removes income just when passenger numbers rise. Many of the new riders would be people
    who previously walked or cycled a few stops, so vehicles would become more crowded while the roads stayed equally
    congested. Furthermore, an operator that depends entirely on the council may have to cancel evening routes
    whenever tax revenue falls.

    Admittedly, fares are a genuine burden for the unemployed, who must travel to interviews before they have earned
    anything. However, a concession card would solve this problem without also subsidising lawyers and bankers.

    In conclusion, I disagree that travel should be free for everyone. A bus that arrives every six minutes will empty
    more cars than a free one that arrives every forty.
  - >-
    What makes a leader worth following? Many would answer that it is an unshakable commitment to a goal. History,
    however, suggests that the best leaders know when a goal must be abandoned.

    Consider the example of Ernest Shackleton. In January 1909, he stood roughly a hundred miles from the South Pole,
    closer than anyone had ever been. He also knew that the remaining food could not carry four men there and back. He
    turned around, leaving the glory to a rival, and all four survived. Years later, when ice crushed the Endurance,
    he again discarded his ambition and devoted himself to getting her crew home. Men accepted his dangerous orders
    because they had evidence that he valued their lives above his reputation.

    The Challenger disaster illustrates the opposite tendency. On the eve of the 1986 launch, engineers warned that
    cold weather could stiffen the rubber seals in the boosters. Managers, frustrated by repeated delays, overruled
    them. Their determination kept the launch on schedule and cost seven people their lives.

    Critics may object that a leader who keeps reversing course leaves everyone confused. This is true when the
    reversals follow moods or popularity. Yet a shrinking food supply and a falling thermometer are facts, and
    followers can understand a change that is explained by facts.

    Ultimately, subordinates can supply effort and courage themselves. Only the person in charge has the authority to
    say stop, and so the willingness to say it is the real test of leadership.
  - >-
    Some students prefer to live alone, while others would like to have a roommate. In my opinion, sharing a room is
    the better choice for the first year of university. I feel this way for two reasons, which I will explore in the
    following essay.

    To begin with, a roommate notices when something is wrong. Freshmen are far from their parents, and professors in
    large lectures do not know who is absent. My own experience is a compelling example of this. In my first winter, I
    caught what I thought was a cold and stayed in bed for three days. My roommate heard my strange breathing at night
    and forced me to visit the campus clinic, where the doctor found pneumonia. If I had lived alone, I would have
    waited much longer.

    Secondly, sharing reduces the need to work. At my university, a single room costs about two hundred dollars more
    per month than a double. That equals nearly twenty hours of washing trays in the cafeteria. Because I did not need
    those shifts, I could attend the evening calculus tutorials.

    Of course, it is hard to sleep while somebody is typing. However, we agreed that anyone studying after midnight
    would move to the lounge, and we seldom argued again.

    To sum up, I would recommend a roommate to every new student, since a little lost privacy buys both safety and
    time to study.
  - >-
    The speaker asserts that competition invariably brings out the best in people. I would qualify this claim:
    competition improves whatever the judges can observe, frequently at the expense of whatever they cannot.

    To be sure, where quality is visible, rivalry works admirably. A diner can taste whether the noodles at one stall
    are fresher than those next door, and can switch tomorrow at no cost. The only dependable way for the cook to win
    is to cook well. Similarly, the entry of a private company into the race to sequence the human genome spurred the
    public consortium to accelerate its timetable.

    Consider, however, professional cycling around the turn of this century. Officials could measure finishing times
    to the second but could not reliably detect blood doping. Consequently, each rider who cheated raised the pressure
    on the remainder, until honesty amounted to resigning from contention. The fiercer the contest became, the worse
    the conduct it produced.

    Moreover, competition can discourage the exchange of knowledge. When a firm ranks its engineers against one
    another and dismisses the bottom tenth, an employee who helps a colleague fix a defect endangers her own job. The
    ranking records individual output and misses the assistance that was withheld.

    In the final analysis, we should ask of any contest whether the easiest route to victory is to do the work better.
    Where deception or obstruction is easier, adding rivals will merely give us more of both.
  - >-
    Nowadays, several governments impose a tax on sugary drinks. While some people regard this as interference in
    private life, I am of the opinion that it is justified, provided that it is designed carefully.

    The principal reason is that such a tax changes the behaviour of manufacturers. The United Kingdom, for instance,
    introduced a levy in 2018 with higher rates for sweeter beverages. Many producers altered their recipes before it
    even took effect in order to fall below the threshold. As a result, a teenager buying the same orange soda as
    before swallowed considerably less sugar without needing any willpower.

    Another point to consider is that drinks are an unusually suitable target. A can of cola contains around nine
    teaspoons of sugar, yet it does little to satisfy hunger, so people eat a full meal on top of it. Unlike bread or
    milk, it also has an almost free substitute in tap water.

    On the other hand, opponents rightly point out that poorer households lose a larger share of their income to the
    tax. Nevertheless, these households also suffer most from tooth decay and diabetes. If the revenue pays for school
    breakfasts and drinking fountains in their districts, the unfairness can be largely corrected.

    To conclude, I support taxing drinks according to their sugar content, because this rewards companies for selling
    a healthier product while leaving customers free to choose.
  - >-
    Tradition is commonly portrayed as the enemy of progress. While some customs deserve to disappear, I contend that
    we should discover what a tradition does before we abolish it, since it may contain knowledge that its own
    practitioners cannot explain.

    The history of maize offers a striking example. For centuries, the peoples of Mesoamerica soaked their corn in
    water mixed with lime or ash. Europeans adopted the crop but skipped this seemingly pointless step. As it turns
    out, the soaking releases niacin, and peasants in northern Italy who lived on untreated corn suffered terribly
    from pellagra. The custom had been correct long before anyone had heard of vitamins.

    A similar lesson comes from Bali, where rice farmers timed their planting according to a calendar coordinated by
    water temples. In the 1970s, officials urged them to plant as often as possible instead. Pests multiplied, because
    the ritual schedule had left neighboring fields empty at the same time and thereby starved the insects.

    Granted, age alone proves nothing. Foot binding lasted about a thousand years and crippled millions of girls. But
    inquiry distinguishes these cases quite well: examine foot binding, and one finds a contest for marriage prospects
    whose pain was borne by children who could not refuse.

    In sum, a tradition has earned an investigation, though not an exemption from criticism. Reformers who ask whom it
    serves, and how, are less likely to discard something they will need.
  - >-
    Do young children need homework? Many parents believe that they do, but I disagree with giving daily worksheets to
    pupils under ten years old.

    First of all, small children cannot check their own mistakes. In the classroom, a teacher sees a wrong method and
    corrects it in one minute. At home, the child may repeat it thirty times. For example, my younger brother once
    finished two pages of subtraction by always taking the smaller digit from the larger one, even when he needed to
    borrow. He practiced this error so well that his teacher spent two weeks removing it.

    In addition, homework at this age mostly measures the parents. When my brother's class had to build a model of the
    solar system, one girl brought planets that turned with an electric motor. Another boy, whose mother worked
    nights, brought a pencil drawing and received a low mark. Neither grade showed what the child knew about space,
    but the boy decided that he was bad at science.

    Some people say that homework builds responsibility. However, a seven-year-old can learn this by packing his own
    bag or feeding a pet, which are jobs he can really complete without an adult.

    For these reasons, I believe primary schools should keep written practice inside the classroom. If they want to
    send something home, it should be a library book that the child has chosen.
  - >-
    In many historic cities, residents are demanding limits on tourism. This essay will argue that restricting holiday
    rentals and cruise ships is a sensible response, despite the income that visitors provide.

    The most serious problem is housing. When a landlord can earn as much from one week of tourists as from a month of
    ordinary rent, local tenants are inevitably pushed out. Once families leave, the school loses pupils and the
    hardware shop becomes a souvenir stall, which makes life harder for those who remain. The historic centre of
    Venice, where the population has fallen to around fifty thousand, shows how difficult such decline is to reverse.

    Furthermore, not all visitors contribute equally. Cruise passengers sleep and dine on board, so they may purchase
    little more than an ice cream, yet thousands of them enter the same narrow streets within one hour. The
    municipality must collect their rubbish all the same. It was therefore reasonable for Dubrovnik to limit daily
    ship arrivals.

    It is true that waiters and guides fear for their jobs. However, their wages depend on how much is spent rather
    than how many people pass by, and a couple staying four nights in a hotel supports more employment than a large
    group of day trippers. These workers also need flats they can afford.

    In conclusion, cities should license short lets and stagger arrivals so that they remain places where people can
    live.
  - >-
    We are constantly told that failure is the best teacher. This comforting saying is only half true. Failure teaches
    us something only when we can identify its cause and afford another attempt.

    The Wright brothers exemplify this principle. Their 1901 glider produced far less lift than they had calculated.
    Instead of simply trying again with greater determination, they built a small wind tunnel and tested some two
    hundred miniature wings. They discovered that figures they had trusted were misleading, and their next glider flew
    beautifully. The disappointment told them that something was wrong; the measurements told them what.

    My own experience, though humbler, points the same way. I was rejected by the regional orchestra twice, each time
    in a two-line email. From those failures I learned nothing, and I spent a year polishing fast passages that were
    already fine. After the third audition, a judge mentioned that I shortened every rest. Six weeks with a metronome
    accomplished what two rejections had not.

    Some would reply that failure at least builds character. Perhaps it does for those with a cushion beneath them. A
    woman who loses her house along with her first restaurant may understand her mistakes perfectly and never obtain
    the loan to open a second.

    Therefore, rather than merely celebrating failure, teachers and employers should make it cheap and informative. A
    rough draft returned with comments is worth more than a final exam returned with an F.
  - >-
    Whether employees should work from home has become a subject of heated debate. From my perspective, remote work
    suits experienced staff, but beginners should spend most of the week in the office.

    On the one hand, people who already know their job benefit from silence. My aunt, a senior accountant, used to
    commute ninety minutes each way and then prepare tax returns beside a noisy sales team. At home she finishes the
    same files by four o'clock, and she makes fewer errors because nobody interrupts her in the middle of a column.

    On the other hand, new employees do not yet know which questions to ask. When I began working at a shipping
    company, I was completely online. I felt embarrassed to book a video call for small doubts, so I guessed a customs
    code, and a container was held at the port for five days. After I moved to the office, I overheard my supervisor
    discussing such codes on the telephone every morning. Within a month I had learned many exceptions that appeared
    in no manual.

    One might object that juniors gain nothing from an office if all the seniors are at home. This is a fair point,
    and it means that experienced workers should take turns coming in, with teaching counted as part of their duties.

    All things considered, companies should base the rule on experience instead of applying one policy to everybody.
  - >-
    The recommendation that governments fund only research with foreseeable practical uses has an obvious appeal to
    taxpayers. Nonetheless, it presupposes an ability to predict usefulness that nobody has ever possessed.

    Consider the microbiologists who, in the 1960s, collected bacteria from the hot springs of Yellowstone. They
    wished to know how life tolerates extreme heat. Two decades later, an enzyme from one of those organisms made the
    polymerase chain reaction practical, because it survived the repeated heating needed to copy DNA. No committee
    seeking better forensic evidence or viral diagnostics would have thought to finance a trip to a geyser basin.

    Furthermore, the proposal misunderstands the division of labor between the state and industry. Firms already pay
    for research whose payoff is near and patentable. They neglect fundamental questions precisely because the answers
    benefit competitors too. A government that backed only predictable projects would duplicate private spending while
    abandoning the work that has no other sponsor.

    Admittedly, most obscure studies never yield anything so valuable, and a country facing a malaria epidemic should
    buy bed nets before telescopes. But a low rate of success argues for spreading modest grants across many
    laboratories, since one discovery can repay a thousand dead ends.

    In conclusion, while urgent problems merit a substantial share of the budget, some portion should be awarded
    solely on the quality of the question and the rigor of the method.
  - >-
    Some people think that zoos are cruel and should be closed, whereas others see them as vital for conservation.
    Having considered both views, I believe the answer depends on the species being kept.

    Supporters can point to animals that would otherwise have vanished. By 1987, only twenty-seven California condors
    remained, all of them in captivity. Keepers removed eggs to encourage the females to lay again and fed the chicks
    with puppets so that they would not become attached to humans. Today, hundreds fly freely. Likewise, frogs
    threatened by fungal disease can be protected in a few clean tanks at modest expense.

    Critics, however, are right about large, wide-ranging mammals. A polar bear may roam across thousands of square
    kilometres, and in an enclosure it often paces the same few metres for hours. Elephants develop painful foot
    disorders from standing on hard floors. Since these animals are almost never released, their discomfort does
    little to restore wild populations.

    It is sometimes claimed that famous animals sell the tickets which finance everything else. Yet they are also the
    most costly to house and feed, and in my city the longest queue is for the walk-through butterfly house. Visitors
    seem to value being close to an active creature more than staring at a large, sleeping one.

    In conclusion, zoos should remain open, but they ought to stop breeding species that they can neither accommodate
    properly nor return to nature.
  - >-
    Conventional wisdom holds that more choice makes us happier. Although having no alternatives is certainly
    miserable, I believe that additional options help only when we have the knowledge to compare them.

    Take, for instance, my grandmother's search for a prescription drug plan. She was offered more than twenty, each
    with a different premium, deductible, and list of covered medicines. After three evenings with the brochures, she
    gave up and renewed her old plan, which turned out to charge double for her heart pills. Three clearly explained
    plans would have left her richer and calmer. The same woman happily browses two hundred kinds of yarn, because
    fifty years of knitting have taught her exactly what she wants.

    Literature reveals a further cost. In Sylvia Plath's The Bell Jar, Esther imagines her possible futures as figs on
    a tree: a family, a career as a poet, a life of travel. Because taking one means losing the others, she sits until
    they wither. She cannot know what any of those lives is like without living it, so every new possibility becomes
    another thing to regret.

    Skeptics will ask who has the right to shorten our menus. The concern is legitimate, but nothing needs to be
    forbidden. An employer can enroll workers in a sensible retirement fund while allowing confident investors to
    switch.

    In the end, choice is a pleasure for the expert and often a chore for the novice. A good default serves them both.
  - >-
    If my town received money for one project, some residents would want a new stadium. Personally, I would spend it
    on improving the public library, for the following reasons.

    First, the library is used every day. Our football club plays only fifteen home matches a year, so a stadium would
    be locked most of the time, although the grass and lights would still need maintenance. In contrast, the library
    has just forty seats, and during examination season students line up outside at seven in the morning. I was one of
    them, because I shared a bedroom with two sisters and had no desk. A second floor would be full from the day it
    opened.

    Second, the library helps people who cannot use online services. Last year our pension office closed its counter,
    and now all forms must be submitted on a website. When I volunteered on Saturdays, I met a retired fisherman who
    had missed two payments because he did not know how to scan his identity card. The librarian solved it in ten
    minutes, but he had waited two hours for the only working computer.

    Some may argue that a stadium would bring customers to local businesses. However, nearly all the fans already live
    here, so they would just buy their dinner near the stadium instead of on the main street.

    In short, more desks and computers would do much more for my town than a new grandstand.
  - >-
    It is widely believed that longer prison sentences are the best way to reduce crime. I largely disagree, as the
    likelihood of being caught matters far more than the severity of the punishment.

    Firstly, long sentences can only deter people who expect to be arrested. A young man stealing a motorcycle rarely
    knows whether the penalty is two years or four, but he does know that none of his friends has ever been caught.
    Drink-driving in my country is a case in point. Heavy penalties existed for years with little effect, yet habits
    changed within months when the police began roadside breath tests every weekend.

    Secondly, lengthy imprisonment destroys the very things that keep people law-abiding. After five years inside, an
    offender has usually lost his job, his tenancy and often his partner, while his newest acquaintances are all
    criminals. Moreover, since most people grow out of street crime, the final years of a very long sentence are spent
    guarding a middle-aged man who poses little risk.

    Admittedly, serial rapists and other persistently violent offenders must be confined for the protection of the
    public. They are, however, a minority of prisoners, and the law can treat them separately.

    In conclusion, rather than building additional cells, governments should hire detectives and clear the backlog in
    the courts, so that punishment becomes both probable and prompt.
  - >-
    Is loyalty always a virtue? We admire those who stand by their friends and institutions, but I would argue that
    loyalty deserves admiration only when it includes a readiness to object.

    Shakespeare dramatizes this distinction in King Lear. When the king disowns Cordelia, the Earl of Kent tells him
    bluntly that he is making a terrible mistake. Banished for his honesty, Kent returns in disguise to protect the
    old man. The steward Oswald, by contrast, carries out every order Goneril gives him and thereby assists in her
    ruin. Both servants are faithful to the end, but only one considers what is good for the person he serves.

    History provides an equally powerful example. At My Lai in 1968, the American pilot Hugh Thompson landed his
    helicopter between fleeing villagers and the soldiers of his own army, then reported the killings. Some called him
    a traitor. Thirty years later, that army awarded him a medal, acknowledging that he had upheld its rules while
    those who concealed the massacre had disgraced it.

    Of course, no team could function if its members rebelled over every disagreement. A player who dislikes the
    coach's formation should say so and then play in it. If the coach sends a concussed teammate back onto the field,
    however, the harm is grave and irreversible, and going along becomes complicity.

    Thus, the most loyal person in a group may well be the one who risks his place in it to prevent a serious wrong.
  - >-
    These days, many shops refuse to accept notes and coins. Although electronic payment is undoubtedly convenient, I
    believe the disadvantages of a completely cashless society outweigh the advantages.

    There are, admittedly, clear benefits for businesses. A cafe owner no longer has to count the till at midnight or
    carry the takings to the bank, and there is nothing for a robber to demand. In addition, recorded payments make it
    more difficult to hide income from the tax authorities.

    Nevertheless, digital systems depend on electricity and a signal. When a typhoon struck my province, the mobile
    network was down for four days. People with healthy bank balances could not buy drinking water, while our
    neighbour, who kept banknotes in a biscuit tin, lent money to half the street. Crucially, cash cannot be kept for
    emergencies alone, because if nobody uses it in normal times, the machines and delivery vans that supply it will
    disappear.

    A further drawback is exclusion. Opening an account generally requires documents and an address, which homeless
    people and recent migrants may lack. Similarly, a woman whose controlling husband inspects every card statement
    may have no way to save for her escape except by putting aside small notes.

    In conclusion, while most customers will continue to prefer their phones, supermarkets and pharmacies should be
    legally obliged to take cash. The cost of handling it is a reasonable price for a backup that anybody can use.
  - >-
    Every weekday at 6:20 a.m., I wait for a school bus in the dark. By first period, a third of my classmates have
    their heads on their desks. High schools should start no earlier than 8:30, because the current schedule works
    against both learning and safety.

    The first reason is biological. During puberty, the body begins releasing melatonin later in the evening, so many
    teenagers cannot fall asleep much before eleven. Since we need at least eight hours, a 5:45 alarm guarantees a
    shortage. Telling us to go to bed at nine only produces two hours of staring at the ceiling.

    Skeptics predict that students would simply stay up later. Yet when Seattle delayed its opening bell by nearly an
    hour, researchers using wrist monitors found that students slept about half an hour more each night. Safety is at
    stake as well: many juniors and seniors drive to school, and it is hard to imagine a worse combination than a new
    license, a dark road, and six hours of sleep.

    To be fair, the change has costs. Districts often use the same buses for several schools, and practices would end
    later. But younger children naturally wake earlier and could take the first bus run, while lighting a soccer field
    is a manageable expense.

    Clearly, schools already spend heavily on good teachers. Moving the bell would ensure that students are awake to
    hear them.
  - >-
    The statement claims that creativity flourishes only in complete freedom. While artists certainly need freedom
    from persecution, I maintain that limits of form and material often stimulate invention, because they rule out the
    first and most obvious idea.

    A celebrated illustration is Green Eggs and Ham, which Dr. Seuss wrote after his publisher bet that he could not
    produce a book using only fifty different words. Unable to introduce new vocabulary, he had to generate excitement
    through rhythm and accumulating repetition. Those are exactly the qualities that allow a beginning reader to
    finish it unaided.

    Accidental constraints can operate in the same manner. During the filming of Jaws, the mechanical shark repeatedly
    broke down in salt water. Spielberg was obliged to suggest its presence with floating barrels, underwater views of
    swimmers, and an ominous score. The audience imagined something far more frightening than the rubber model that a
    trouble-free production would have displayed.

    It would be a mistake, however, to romanticize every restriction. After official denunciation in 1936,
    Shostakovich withdrew his Fourth Symphony, which went unheard for twenty-five years. A word limit is a stable
    problem that invites experiment; a censor's displeasure is unpredictable and makes experiment itself dangerous.

    On balance, then, the claim confuses two kinds of freedom. Creators must be free to say what they wish, but they
    frequently say it better when the easiest means of saying it is unavailable.
  - >-
    Because translation applications are improving quickly, some people say that learning a foreign language is a
    waste of time. I strongly disagree with this idea, especially for anyone who plans to live abroad.

    To start with, an application cannot keep up with a group. When I was an exchange student in Germany, my phone
    worked perfectly at the post office, where one clerk spoke to me slowly. At lunch, however, five classmates talked
    at the same time. When I finally read the translation of a joke, they were already discussing something else.
    Nobody was unkind, but I received no invitations until I could answer with my own mouth.

    Moreover, a person who knows nothing of the language cannot notice a bad translation. Korean, my mother tongue,
    has different verb endings depending on the listener's status. A foreign supplier once sent my mother's company a
    translated message that used the endings we use for children. The prices and dates were all correct, but her
    director was offended. One semester of study would have been enough to catch this mistake.

    I admit that for a one-week holiday, it makes no sense to memorize grammar. Pointing a camera at a menu is enough,
    and I did this myself in Thailand.

    In conclusion, software is excellent for short transactions, but making friends and keeping clients still require
    us to understand what we are saying.
  - >-
    As countries attempt to cut carbon emissions, opinion is divided over nuclear power. In my view, existing reactors
    should be kept running wherever they are safe, although new ones are not always a wise investment.

    The main argument in their favour is reliability. Solar panels produce nothing on a winter evening, when demand
    for heating peaks, and most grid batteries cover hours rather than a windless week. France, which generates
    roughly two thirds of its electricity from reactors, consequently has far cleaner power than Germany, which closed
    its nuclear stations while continuing to burn brown coal.

    Opponents understandably cite Chernobyl and Fukushima, where whole towns were evacuated. However, the fair
    comparison is with the fuel that would be used instead. Coal smoke causes heart and lung disease every day of
    normal operation, and these deaths attract less attention only because they occur one at a time. Spent nuclear
    fuel, though dangerous, is compact enough to be sealed and monitored.

    A stronger objection concerns construction. Finland's newest reactor entered service well over a decade late. For
    a sunny developing nation with no trained inspectors, the same funds could deliver solar farms within two years
    and begin displacing diesel immediately.

    To summarise, closing a sound reactor wastes clean capacity that has already been paid for, whereas building one
    makes sense chiefly where winters are dark and the necessary expertise exists.
  - >-
    Many people assume that success is simply the reward for hard work. Effort is undeniably necessary, but I believe
    that luck often determines whose effort gets the chance to pay off.

    Youth hockey provides a revealing example. Canadian leagues group children by calendar year, so a boy born in
    January competes against boys up to eleven months younger. At age eight, that gap looks like talent. He is chosen
    for the better team, receives more ice time, and by sixteen really is the superior player. He has worked for every
    goal, yet elite junior rosters are crowded with early birthdays that nobody earned.

    My family's story confirms the point. My grandfather and his brother opened nearly identical repair shops in
    neighboring towns, and both worked six days a week. Then the state built a highway with an exit beside one shop
    and none near the other. My grandfather retired comfortably; his brother went bankrupt. For years, relatives
    searched the poor man's character for an explanation that was plainly visible on a road map.

    Some worry that admitting the role of luck will make people lazy. But my grandfather would have lost his new
    customers had he fixed their brakes badly. Work still improves the odds, even when it guarantees nothing.

    In conclusion, we should be slower to treat outcomes as verdicts on character. Recognizing luck gives us a reason
    to offer second tryouts and second loans, and so to recover talent we would otherwise waste.
  - >-
    Should museums return objects that were taken from other countries? I would argue that items seized by force ought
    to be given back, while those acquired through fair purchase may remain.

    The first consideration is ownership. The Benin Bronzes were carried off when British troops sacked Benin City in
    1897, and many were sold to cover the expedition's costs. European museums already accept that paintings looted by
    the Nazis should go to the victims' heirs, even if later buyers acted in good faith. It is difficult to see why a
    robbery committed some forty years earlier should be treated differently.

    Equally important is the question of access. The plaques record the history of a royal court, and so they serve as
    a kind of national archive. At present, a Nigerian student who wishes to examine the largest collections needs a
    visa and an airfare worth several months' wages. The claim that London displays them for the whole world means
    little to her, particularly when many are kept in storage.

    Opponents contend that fragile works are safer where they are. This may justify a delay during a war, but Western
    institutions are hardly infallible: the British Museum disclosed in 2023 that around two thousand items were
    missing, stolen or damaged.

    In conclusion, legal title to plundered works should be transferred to their places of origin. Foreign galleries
    could then request loans, just as they do for any other exhibition.
  - >-
    Some educators propose that every secondary student should take a cooking class. Although the timetable is already
    crowded, I agree with this proposal because it protects both the budget and the health of young adults.

    Firstly, people who cannot cook pay somebody else to do it three times a day. When I moved to the capital for my
    first job, I ordered delivery every night, and it consumed almost a third of my salary. Then a colleague showed me
    how to make lentil soup. One pot gave me four dinners for less than the price of a single pizza. I had studied
    percentages for years, but I could not save any money until I could chop an onion.

    Secondly, cooking makes nutrition understandable. In biology class we memorized the daily limit of sugar in grams,
    and I forgot it after the test. But the first time I baked a cake and poured two full cups into the bowl with my
    own hand, I understood what I had been eating for breakfast.

    Opponents say that this is the duty of parents. Unfortunately, many parents come home after dinner time, and in
    families like mine only the daughters were invited into the kitchen. A required class would reach the sons too. It
    need not be expensive either, since the school canteen is empty every afternoon.

    To conclude, one semester spent mastering ten cheap meals would benefit students every day after graduation.
  - >-
    It is often said that we should always forgive those who have wronged us. While I admire people who can do so, I
    believe that forgiveness loses its value once it is treated as a duty.

    To begin with, forgiving must be distinguished from excusing. When we excuse someone, we decide that he was not
    really to blame. When we forgive him, we insist that he was to blame and give up our resentment anyway. It follows
    that the offender can never demand it, any more than a debtor can demand that a fair debt be cancelled.

    Furthermore, an obligation to forgive shifts the burden onto the wrong person. Relatives and colleagues generally
    want a quarrel to end, and they soon discover that it is easier to put pressure on the injured party than to
    reform the guilty one. Before long, the victim is being criticised for her bitterness, while the original offence
    goes unmentioned and is likely to be repeated.

    Admittedly, resentment can consume the person who carries it. However, this is a reason to stop dwelling on an
    injury, and one can do that without restoring the offender to one's affections. Indifference will give a person
    back her sleep just as well.

    In conclusion, forgiveness is a gift, and the giver is entitled to wait for some sign of remorse. Those who want
    to see more of it should start by encouraging better apologies.
  - >-
    The speaker contends that the more we know, the more certain we become. I would argue that this holds for narrow
    questions only, and that across a whole subject learning usually has the opposite effect.

    The reason is that recognizing a difficulty itself requires knowledge. A beginner has heard one explanation, and
    since he can imagine no rival, he takes it to be proved. The advanced student has met three explanations, each of
    which fits most of the evidence. Her information has increased, but her awareness of alternatives has increased
    faster, and confidence depends on the relation between the two.

    To be sure, study does settle things. An expert can dismiss in a moment a suggestion that would keep an amateur
    wondering for weeks. Yet notice that her certainty is mostly about what is false. Eliminating a wrong answer may
    take one observation, whereas establishing the right one means excluding every competitor, including those nobody
    has yet proposed.

    This asymmetry has an unfortunate public consequence. Listeners who cannot assess an argument tend to assess the
    speaker's manner instead. If they share the assumption in the prompt, they will read the specialist's
    qualifications as ignorance and the charlatan's fluency as mastery, and so choose precisely the wrong guide.

    In the final analysis, knowledge makes our doubts more exact. The best sign that someone understands a field is
    that she can say which of its claims she would bet on and which she expects to see overturned.
  - >-
    Is ambition a virtue or a vice? In my opinion, the answer depends on whether a person wants to do something or
    merely wants to be somebody.

    On the one hand, the desire to accomplish a difficult task imposes its own discipline. Someone who longs to build
    a sound bridge has no use for flattery, because praise will not hold the bridge up. She welcomes able colleagues
    and is grateful when they find an error. Cheating would be pointless, as it could not give her the thing she
    wants.

    On the other hand, the desire for rank can be satisfied in two ways: by rising, or by seeing others fall. The
    second is frequently cheaper. A person with this kind of ambition therefore has a motive to withhold information
    and to hire assistants too weak to replace him. Nor can he ever rest, since each promotion introduces him to a new
    set of superiors.

    It might be objected that the two motives are always mixed, and that one needs a high position in order to achieve
    anything large. This is true, but there comes a moment when they separate, usually when the project would go
    better under somebody else. Whether a person steps aside then reveals which desire was in charge.

    To sum up, there is little sense in telling young people to be more ambitious or less so. We should ask them what
    they would still wish to achieve if another person were to get the credit.
  - >-
    Some people believe that it is never acceptable to tell a lie. Others think that small lies are necessary for
    kindness. Personally, I think that kind lies do more harm than we notice, for two reasons.

    First of all, they make our praise useless. If my friends know that I say every meal is delicious and every
    haircut is beautiful, then my words give them no information. One day a friend will do something really excellent,
    and she will need to hear it, but I will have only the same sentence that I used for her failures. By protecting
    her from bad news, I have lost the ability to give her good news.

    Secondly, a kind lie makes a decision for another person. I decide that he is too weak for the truth, and he
    continues to make plans with wrong information. Maybe he spends another year on a business that everybody
    privately knows is hopeless. Also, if we are honest with ourselves, the person we are protecting is often not him.
    We simply want to escape an uncomfortable five minutes.

    Of course, some people say that total honesty is cruel. But not lying is different from saying everything. I can
    choose a better time, or mention the part that I truly liked, or stay quiet if nothing can be changed.

    For these reasons, I believe we should keep lies for real emergencies, such as protecting someone from violence.
    In daily life, it takes only a little more effort to find something that is both true and kind.
  - >-
    Must a tolerant society respect every opinion? Many people assume so, but I would contend that this view confuses
    tolerance with approval and ends by weakening it.

    Strictly speaking, we can tolerate only what we object to. A person who does not care what his neighbours worship
    is showing no restraint when he leaves them alone. The virtue appears when he thinks they are seriously mistaken,
    has the power to stop them, and declines to use it. What he respects is their right to run their own lives, and
    this is quite compatible with a low opinion of their reasoning.

    If we demand more than this, two consequences follow. First, criticism comes to be classed as persecution, so that
    people lose the one peaceful means they have of changing each other's minds. Second, those with deep convictions
    conclude that tolerance is not for them. A devout believer can promise never to coerce an atheist; he cannot
    honestly promise to find atheism equally valid. Setting the price so high drives away the very people whose
    restraint matters most.

    Critics may reply that being merely put up with is humiliating, and that minorities deserve a warmer welcome. I
    sympathise with this. Nevertheless, warmth cannot be enforced, and safety that depends on being liked will
    disappear when the mood changes.

    In conclusion, we owe other people freedom, civility and an accurate account of what they believe. We do not owe
    them agreement, and the arrangement is durable because it asks so little.
  - >-
    It is sometimes claimed that art has value only if it makes us morally better. I disagree with this statement,
    although I accept that art can affect our character.

    The first problem is that the test gives absurd results. A piece of instrumental music recommends no conduct at
    all, and neither does a painting of fruit. By the proposed standard, both would rank below a poster asking us not
    to drop litter. Since nobody actually believes this, we must be valuing something else, such as the pleasure of
    hearing or seeing with complete attention.

    Moreover, works designed to improve us seldom do. An author who has settled on the lesson in advance must arrange
    for the selfish characters to be obvious and to come to a bad end. The reader naturally identifies with the good
    ones and closes the book more pleased with himself than before. Real temptation never looks like that; it arrives
    with excellent excuses. Only a writer who is free to make the wrong choice attractive can show us how we might
    come to make it.

    Some would respond that such freedom is dangerous, since an audience may take the attraction and miss the warning.
    That risk is real, and it justifies care in what we give to children. For adults, however, removing it would mean
    removing every convincing villain.

    In short, art should be judged by how fully it makes us perceive its subject. Whatever moral benefit it offers
    comes as a by-product, and is most easily lost by insisting on it.
  - >-
    Many people regard happiness as the proper goal of life. Although I have nothing against being happy, I believe it
    makes a poor target, for the following reasons.

    Firstly, happiness is usually a response to something else that we care about. A gardener is delighted when her
    seedlings survive the frost because she wanted them to live. If she cared only about her own mood, their survival
    would give her nothing to be delighted about. A person therefore needs other goals before this one can be reached.

    Secondly, pursuing any goal involves checking our progress, and in this case the checking does damage. The best
    hours are generally those in which we forget ourselves. Someone who keeps asking whether he is enjoying the party
    has, for that moment, left it. Worse still, he begins to treat ordinary sadness as a personal failure, and so has
    two troubles where he formerly had one.

    It could be argued that without happiness as a guide, people would remain in miserable jobs and marriages.
    Certainly, lasting misery is a warning that ought to be heeded. But a warning light is not a destination. Caring
    for a sick parent may lower our spirits for years, and few people afterwards regard it as a mistake.

    In conclusion, we do better to choose people and activities that deserve our effort, and to review our happiness
    only occasionally, as evidence of whether we have chosen well.
  - >-
    Should people be judged by their intentions or by the results of their actions? Having considered both views, I
    believe that intentions determine how much blame we deserve, while results determine how much we must repair.

    Those who emphasise intention have a strong case. Two equally careful people may do exactly the same thing, and
    only one of them causes an injury. Since the difference lay outside their control, it cannot show that one has a
    worse character. Punishing him would teach nobody anything, as there was nothing he ought to have done
    differently.

    Nevertheless, the injury exists, and somebody has to bear it. If I break your window by pure accident, I am
    innocent, but you are even more so. Saying that I meant no harm may properly end your anger; it does not explain
    why you should pay for the glass. Indeed, we would distrust anyone who felt no special responsibility in that
    position.

    There is also a point at which results become evidence about intentions. A person who really wishes to help will
    check whether he is helping. If his efforts do damage again and again, and he never troubles to find out why, we
    may fairly conclude that what he wanted was the sensation of being helpful.

    To conclude, many quarrels persist because one side is saying "I did not mean it" and the other is saying "but it
    hurt". Both statements can be true, and each calls for a separate reply.
  - >-
    Courage is commonly pictured as the absence of fear in the face of physical danger. In my view, this picture is
    doubly misleading.

    In the first place, a person who feels no fear has nothing to overcome. He may have failed to understand the
    danger, or he may place little value on what he could lose. Neither condition is admirable. The brave person sees
    the cost accurately and judges that something else matters more, which is why the same leap into a river is heroic
    when a child is drowning and foolish when a hat is.

    In the second place, the dangers that most of us meet are social. Disagreeing with our own friends threatens no
    bones, yet people who would run into a burning house will sit silently through a meeting at which a colleague is
    slandered. The explanation, I think, is that the rescuer knows everybody is on his side. The dissenter has to act
    while those he respects are telling him that he is wrong, so he must contend with self-doubt as well as fear.

    Granted, this definition may flatter people who simply enjoy giving offence. However, they are easily identified:
    they attack opinions that their own circle already despises, and are applauded for it. They are risking nothing
    that they value.

    All things considered, courage is the willingness to accept a real loss for a sufficient reason. Understanding it
    this way matters, because those who wait until they are unafraid will never act at all.
  - >-
    The author asserts that a just society need only guarantee equal opportunity and may ignore inequality of outcome.
    The distinction is appealing, but I do not believe it can survive for more than a generation.

    Suppose that everyone really did begin from the same position, and that rewards went solely to ability and effort.
    The winners would then have children. Being decent parents, they would spend their winnings on safer
    neighborhoods, better teachers and the freedom to take unpaid work. Nothing corrupt has occurred, yet the second
    race is already unfair. One generation's outcomes simply are the next generation's opportunities.

    A defender of the statement might answer that good public schools can restore the balance. They certainly help.
    But where places at the top are limited, what counts is being ahead, and wealthy families can always add something
    to whatever the state supplies. The larger the gap between winning and losing, the more they will be prepared to
    spend. To stop them entirely would require policing family life far more intrusively than any tax does.

    It does not follow that outcomes should be identical. People differ in how much they prefer income to leisure, and
    paying everyone alike would be unfair to those who take on the longer hours. The aim should be to keep differences
    small enough that a talented child can cross them.

    In sum, anyone who sincerely values equal opportunity is committed to some limit on unequal results, if only to
    keep the contest open.
  - >-
    Nowadays, people are rarely alone with their thoughts. Some consider this a good thing, but I believe that a
    certain amount of solitude is necessary for everyone.

    The main reason is that we need it to find out what we think. In company, we see the listener's face while we are
    still speaking, and we adjust the sentence before it is finished. This is polite, but it means that a new idea
    gets corrected while it is too weak to defend itself. When we are alone, we can follow it to the end and then
    decide whether it is foolish.

    Another reason is that solitude improves our relationships. This may sound strange, but someone who cannot bear an
    empty room has to accept any company that is offered. He will stay with friends who treat him badly, because the
    alternative frightens him more. A person who can enjoy an evening alone is able to choose, and her friends know
    that they are wanted for themselves.

    However, it is true that too much isolation is harmful. With nobody to contradict us, a small suspicion can grow
    into a fixed belief. The important difference is whether we can return to other people when we wish. Solitude has
    a door, and loneliness does not.

    In conclusion, I think that time alone and time together correct each other. We form our ideas in the first and
    test them in the second, so neither should be allowed to fill the whole day.
  - >-
    Do we have obligations to people who have not yet been born? I firmly believe that we do, though these obligations
    are more limited than is sometimes supposed.

    The usual objection is that people who do not exist cannot be harmed. Yet they will exist when the harm arrives.
    Someone who buries poison in a container that will leak after a century injures a real person just as surely as
    someone who ships it to a distant country. In neither case does he know the victim's name, and it is hard to see
    why distance in time should excuse what distance in space does not.

    A subtler objection is that duties depend on exchange, and posterity can do nothing for us. However, repayment
    need not go to the original giver. We received languages, medicines and cleared fields from people whom we can
    never thank. To consume this inheritance and pass on nothing is to benefit from a practice while refusing our turn
    in it.

    That said, we cannot know what our descendants will want, and they may well be richer than we are. It would be
    perverse to keep today's poor hungry in order to add to their comfort. Our ignorance suggests a particular
    priority: avoiding losses that cannot be reversed. They can rebuild a road or repeal a law, but no amount of
    wealth will bring back an extinct species.

    In conclusion, we are not required to plan the lives of future generations. We are required to leave them the
    means of planning their own.
  - >-
    People who change their minds are often accused of weakness. I would argue that the accusation is sometimes
    deserved, but that we must look at the cause of the change before making it.

    Clearly, never changing is no achievement. We form most of our opinions when we are young and know least. A person
    who holds all the same views at sixty was either miraculously lucky at twenty or has not been listening since.
    What ought to remain constant is the standard by which he judges, and a constant standard applied to new facts
    will produce new conclusions.

    At the same time, the public has good grounds for suspicion. Other people make plans on the strength of what we
    say, and some conversions are remarkably convenient. When someone's beliefs alter at exactly the moment that his
    interests do, we are entitled to doubt that evidence had much to do with it.

    Fortunately, the two cases can be told apart. The honest convert can name the argument that moved her. She admits
    that she used to think otherwise, and she tends to be patient with those who still do, since she remembers why it
    seemed reasonable. The opportunist usually claims that he has been saying the same thing all along.

    Therefore, we should ask for an explanation and accept a good one. If we mock every reversal alike, people will
    not become any more reliable; they will merely go on defending positions that they privately know to be wrong.
  - >-
    It is widely assumed that those who have done nothing wrong have no need of privacy. This essay will argue that
    the assumption mistakes what privacy is for.

    First and foremost, much that we conceal is perfectly innocent. Grief, illness and affection are not offences, yet
    we reveal them to some people and not to others. Indeed, this selection is how closeness is created. To confide in
    a friend is to give her something that strangers do not have, and a person whose whole life was on display would
    have nothing left to confide.

    In addition, being watched alters behaviour that is entirely lawful. An observer sees fragments and may misread
    them, so the sensible course is to avoid whatever would need explaining. People stop borrowing the controversial
    book or visiting the unpopular acquaintance. No ban has been issued, and therefore none can be challenged, but the
    range of things they feel able to do has narrowed.

    Supporters of surveillance reply that secrecy also shelters crime. It does, and that is why a specific suspicion
    can justify a search. But watching everybody requires us to trust every future holder of the records, including
    governments not yet elected. Information lasts, whereas the definition of wrongdoing changes.

    To conclude, innocence offers no protection against being misunderstood, embarrassed or pressured. It is the
    person who wishes to look who should have to give a reason.
  - >-
    The statement maintains that important decisions should be made by reason alone, without interference from
    emotion. While I share its distrust of impulse, I believe that it asks for something impossible.

    Reason can tell us what will follow from each option. It can establish that one career brings more money and
    another more time at home. What it cannot do unaided is tell us which of these to want. A being without feelings
    could extend the list of consequences forever and never find a ground for stopping, since no item on it would
    matter more than any other.

    Moreover, a feeling sometimes contains information that we have not yet put into words. Unease about a generous
    offer may be the trace of earlier occasions on which such generosity concealed a trap. To discard it because it
    cannot be stated as a premise is to favor the considerations that are easiest to describe, and these are not
    always the weightiest.

    Of course, unease may equally be prejudice, and from the inside the two feel alike. Here reason has its proper
    job. It can ask whether we have enough experience of such situations for our instincts to have been trained, and
    whether the feeling concerns this matter at all or is left over from a bad morning. Anger that vanishes after a
    night's sleep was probably not evidence of much.

    Ultimately, emotions should be treated as witnesses. A good judge cross-examines them, but one who refused to hear
    any would have no case to decide.
  - >-
    Some people think that modesty is an outdated quality in a world where everyone must promote themselves. I partly
    agree, but I think that one kind of modesty is still essential.

    It is true that hiding our abilities made more sense in the past. In a small village, everybody had watched you
    work for years, so boasting added nothing. Today we are constantly judged by strangers who have only a few
    minutes. If a capable applicant says that she is nothing special, the interviewer will simply believe her, and the
    job will go to someone worse. This helps nobody, including the customers.

    However, modesty also has another meaning, which is knowing where our abilities end. This kind has become more
    important, because work is so specialised. Success in one area makes people feel clever in general, and the more
    senior they become, the less anyone dares to correct them. A leader who cannot say "I do not know" will make
    decisions on subjects that the most junior person in the room understands better.

    In fact, the two attitudes support each other. When somebody freely tells me what he is bad at, I am more willing
    to believe him about what he is good at. A person who claims everything gives me no way to tell which claims are
    real.

    In conclusion, we no longer need to pretend to be smaller than we are. What we need is an accurate description of
    ourselves, with the limits included.
  - >-
    Is it ever right to break the law in a democracy? In my opinion it can be, but only under conditions that separate
    protest from ordinary lawbreaking.

    The case for obedience deserves to be stated first. Laws exist precisely because we disagree about what is right.
    If each citizen complied only when he approved, a vote would settle nothing, and I could hardly expect my
    opponents to accept their defeats while I ignored mine. Sincerity is no sufficient excuse, since people on every
    side are sincere.

    This argument, however, assumes that the losers had a fair chance and will have another. It has little force
    against people who are denied the vote, or against a small minority whose suffering the majority has never
    bothered to notice. For them, the advice to wait for the next election amounts to advice to wait indefinitely.
    Disobedience may be their only way of getting the question asked.

    Even then, the manner matters. The protester should act openly, injure nobody and be prepared to face the court.
    Openness shows that she is appealing to her fellow citizens instead of evading them. Accepting the penalty also
    makes the tactic expensive, which ensures that few will use it over trivial complaints, and it forces the public
    to consider whether it really wishes to imprison such a person.

    In conclusion, breaking a law is defensible when its purpose is to make the majority think again. It ceases to be
    so when the purpose is to make the majority's opinion irrelevant.
  - >-
    Since almost any fact can now be looked up in seconds, it is argued that there is no longer any point in
    remembering things. I strongly disagree with this view.

    Firstly, we can only search for something when we suspect that it exists. A reader who knows no history will pass
    over a false historical claim without any urge to check it, because nothing in his mind conflicts with it. Stored
    knowledge is what produces the feeling of surprise, and without that feeling the finest reference library goes
    unused.

    Secondly, explanations are made of other facts. Anyone who has looked up a term in an unfamiliar science knows
    that the definition contains three more unfamiliar terms. By the time these have been traced, the original
    question has slipped away. We can attend to only a few new things at once, so difficult thinking is possible only
    when most of the material is already old to us.

    Admittedly, schools have often demanded the wrong kind of memorising. A list learned for one examination and
    connected to nothing is quickly lost, and such details may safely be left to machines. But the remedy is to select
    facts that organise others, such as the rough order of major events, which gives each new date somewhere to go.

    To summarise, easy access to information rewards those who already have a good deal in their heads. If we stop
    teaching facts, the children who do not pick them up at home will lose the most.
  - >-
    "Beauty is in the eye of the beholder" is usually offered as a way of ending a discussion. Yet the fact that we
    have such discussions at all suggests to me that the saying is incomplete.

    Consider how differently we treat mere preferences. If a friend dislikes olives, I do not give him arguments. If
    he finds a piece of music dull, I ask him to listen again and notice how the opening tune returns in the bass.
    Sometimes he then hears it and changes his verdict. He does not say that his taste has randomly altered; he says
    that he had missed something. And it is possible to miss only what is there.

    Furthermore, such changes tend to run in one direction. People commonly tire of the sweet and obvious work they
    first loved and come to prefer one that initially baffled them. The reverse journey is much rarer. This is what we
    would expect if appreciation were partly a skill.

    Skeptics will point out that standards vary among cultures, and that so-called good taste has often been a badge
    of class. Both observations are correct. But an outsider who studies an unfamiliar tradition generally comes to
    admire many of the works its own practitioners admire, which suggests that the obstacle was inexperience. As for
    snobs, they are exposed by their inability to point to anything in the work itself.

    In conclusion, two attentive judges may never agree on a final ranking. Beauty does require a beholder, but some
    beholders have looked more carefully than others.
  - >-
    Many people regard compromise as a betrayal of principle. From my perspective, it is more often a way of taking
    principles seriously, although there are limits.

    To start with, a principle is normally held for the sake of somebody. If I believe that no family should be
    homeless, and I reject an agreement that would house half of them, those families pay for my consistency. I keep a
    clean record while they remain outside. Refusal is thus also a choice with victims, even though it feels like
    having no part in the matter.

    Besides, an agreement that opponents have helped to write is more likely to last. A total victory gives the
    defeated side every reason to reverse it at the first opportunity, whereas a shared settlement gives them
    something of their own to defend. Half a reform that survives may do more good than a whole one that is promptly
    repealed.

    Nonetheless, not every midpoint is reasonable. If we automatically split the difference, we reward whoever began
    with the most outrageous demand. Nor may we bargain with what belongs to others: two groups who make peace by
    sacrificing the rights of a third have conceded nothing themselves. I would also reject any deal that removes the
    freedom to reopen the question later.

    On balance, we should be willing to accept less than we believe is right, provided that we move towards it and can
    go on saying openly that it is not enough.
  - >-
    Do you agree or disagree that a good deed is worthless if the person benefits from doing it? I disagree with this
    statement, and I will give two reasons.

    First, the person who receives the help gets the same thing in any case. A hungry man is not less full because the
    donor wanted to be admired. If we laugh at everyone who gives for mixed reasons, they will probably not start
    giving for pure reasons. They will just stop giving, and spend the money on some other way of being admired, such
    as a bigger car. I prefer a society where people show off by being useful.

    Second, the statement leads to a strange conclusion about feelings. Some people say that even a secret helper is
    selfish, because helping makes her feel good. But why does it make her feel good? It is because she already cares
    about the other person. A really selfish person would get no pleasure from it. If enjoyment spoiled a good deed,
    then the best friend would be one who visits us in hospital and hates every minute, and nobody wants this kind of
    friend.

    I admit that motives are important for predicting the future. Someone who helps only for attention will choose the
    problems that look good in photographs, and he will leave when the audience leaves. So we should not depend on him
    too much.

    To sum up, a benefit to the giver does not cancel the benefit to the receiver. It only becomes a problem when the
    two go in different directions.
  - >-
    The claim that technological progress brings moral progress is a comforting one. I would contend that technology
    chiefly alters the price of behaving well, and that it can move this price in either direction.

    There is, to be sure, something in the optimistic view. Where food is scarce, generosity to a stranger may
    endanger one's own children; where it is abundant, the same act costs little. Medicine allows us to nurse the
    contagious people whom our ancestors drove away. Much cruelty was born of desperation, and invention has removed a
    good deal of the desperation.

    However, technology also lengthens the distance between an act and its effects. Our natural restraints are
    triggered by faces and voices. A person who could never strike a child may quite comfortably buy goods that a
    child was injured in making, or operate a weapon whose victims appear as dots. As the chain grows longer, each
    participant contributes so little that none feels responsible, although the total harm may be immense.

    Even the improvement, moreover, should be interpreted cautiously. If we behave better than our ancestors because
    we are less often tempted, then our circumstances have advanced and our characters may be much as they were. A
    serious shortage would reveal the difference. Lasting gains come when a society uses its comfortable years to
    establish rights and habits that will bind it in the hard ones.

    In conclusion, new tools can make decency affordable, but the decision to extend it to people we cannot see still
    has to be argued for.
  - >-
    Is it better to trust people until they prove unreliable, or to doubt them until they prove honest? Although
    caution appears to be the safer policy, I believe that trust is the wiser starting point.

    The principal reason is that the two kinds of mistake are not equally easy to discover. If I trust a dishonest
    person, I soon find out, and I learn something about the warning signs. If I turn away an honest one, nothing
    happens at all. I never see the friendship or partnership that I have lost. The suspicious person therefore goes
    through life believing that his method has never failed, while his judgement receives no practice.

    In addition, our expectations influence the conduct they are meant to predict. Most people dislike disappointing
    someone who has relied on them. By contrast, an employee who is searched every evening has no good reputation to
    protect, and may come to feel that whatever escapes the search is fairly his.

    Opponents will say that this attitude is a gift to swindlers. It would be, if trust had to be given all at once.
    But we can lend a small sum before a large one, and share a minor confidence before a dangerous one. Where a
    single betrayal would be ruinous, or where somebody else would suffer it, checks are entirely proper.

    In conclusion, we should extend as much trust as we can afford to lose. Being cheated occasionally is the cost of
    finding out who our allies are.
  - >-
    It is frequently argued that figures from the past should not be judged by the standards of the present. I agree
    only in part, because this advice runs together two separate questions.

    The first is whether what they did was wrong. Here I see no reason for hesitation. Slavery did not begin to hurt
    when people began to condemn it. Indeed, when we say that everyone accepted a practice, we have usually forgotten
    to count its victims, whose opinion was just as much a part of the period. If we refuse to call the old
    arrangements unjust, we also lose the ability to say that those who ended them improved anything.

    The second question is how much an individual is to blame, and here context is highly relevant. Most of us take
    our morals from our surroundings, and holding the correct view today requires no insight whatever. It is fair to
    ask what a person had the opportunity to understand. Someone who never heard a custom challenged differs from
    someone who read the objections, admitted their force and continued because it was profitable.

    Some fear that such judgements merely make us smug. Properly made, they should do the reverse. On seeing how
    intelligent and affectionate people managed to overlook a convenient cruelty, we have reason to wonder which of
    our own comforts depends on not looking closely.

    In conclusion, we should assess actions by the best standards we have, and people by the best that were within
    their reach.
  - >-
    Some believe that freedom simply means being left alone to do as we please. In my view, this is a necessary part
    of freedom, but it overlooks the importance of being able to bind ourselves.

    Almost everything worth doing takes longer than a mood lasts. A person who practises an instrument only when she
    feels like it will never be able to play the pieces she wants to hear. Nobody has interfered with her, yet her
    options at thirty are no wider than they were at ten. By submitting to a routine, she would have acquired choices
    that did not previously exist.

    The same applies to our dealings with others. A promise reduces what I may do tomorrow, but it is the only thing
    that allows another person to build on my word. Someone who insists on keeping every exit open cannot borrow
    money, enter a partnership or be counted on as a parent. His independence shuts him out of whole regions of life.

    There is, admittedly, a danger in this reasoning. Tyrants have always been fond of explaining that obedience is
    true liberty. The crucial question is who selects the constraint and whose purpose it serves. A rule that I adopt
    in order to reach my own goal is quite different from one that you impose because you have decided what my goal
    should be.

    To conclude, governments should generally leave us alone, but we would be unwise to leave our own impulses alone.
    The point of having options is eventually to spend them on something.
  - >-
    We are often advised to live without regrets. Attractive as this sounds, I believe that a person who followed the
    advice would be both less wise and less pleasant to know.

    For one thing, regret is how a mistake gets remembered. We may note calmly that a remark was unkind and forget the
    observation by evening. It is the wince, returning years later, that stops us when a similar remark is on our
    lips. People who say that they keep the lesson and discard the pain underestimate how far the pain is what keeps
    the lesson.

    For another, our errors do not happen only to us. It is fashionable to say that one would change nothing, because
    every misstep made one the person one is today. But this treats those we have hurt as equipment for our own
    development. They might reasonably have preferred us to mature at somebody else's expense.

    This is not to say that all regret is sensible. Much of it comes from judging a decision by information that
    arrived afterwards, or from comparing our real life with an imaginary one from which all the dull days have been
    removed. A useful test is to ask whether we had, at the time, good reason to act differently. If not, we were
    merely unlucky, and there is nothing to correct.

    In conclusion, we should aim to regret the right things and to let the feeling lead somewhere, preferably to an
    apology. Once it has changed our conduct, it can be allowed to fade.
  - >-
    In many organisations, it is taken for granted that whatever matters can be measured. While numbers are
    undoubtedly useful, I would argue that this belief gradually changes what people think matters.

    The difficulty begins with substitution. We care about something broad, such as understanding, and choose
    something countable to stand for it, such as correct answers. At first the two move together, because nobody is
    aiming at the count. Once rewards depend on it, people find the cheapest way of raising it, and this rarely passes
    through the original goal. The measure becomes less informative the more seriously it is taken.

    A second effect is that unmeasured goods lose every argument. When one side of a decision is a precise saving and
    the other is a vague loss of goodwill, the precise figure seems more real, even if it is much smaller. In
    practice, whatever has no number is entered as zero, which is the one value we know to be wrong.

    Defenders of measurement reply that the alternative is personal judgement, with all its favouritism and
    self-deception. This is a serious point. Confident professionals have often been shown by simple counting to be
    doing no good at all. Yet it establishes only that figures should be allowed to challenge judgement. Someone must
    still decide what to count, and hiding that decision inside a formula makes it harder to question.

    Overall, a surprising number should be a reason to go and look. Trouble starts when it is used as a reason not to.
  - >-
    Should a person's first duty be to family and neighbours, or do all human beings have an equal claim on us? This
    essay will discuss both views and argue that partiality is justified within limits.

    Those who favour equal concern point out that birthplace is an accident. A distant child feels hunger exactly as
    mine does, and the money that buys my child a toy might save the other's life. It is difficult to look at this
    comparison honestly and remain entirely comfortable.

    On the other hand, some goods can be supplied only by favouritism. What a child needs is to matter more to
    somebody than other children do. A father who attended to his daughter only after calculating that she was the
    most deserving case would not be giving her love at all. Moreover, we understand the needs of those nearby and
    remain present to see whether our help has worked. Dividing humanity into small circles of care is a fairly
    effective way of getting most people looked after.

    However, this very defence shows where partiality must stop. If the system is justified because it gives everyone
    a protector, then we owe something to those whom it leaves without one, such as orphans and refugees. It also
    permits me only to give what is mine. I may spend my evenings tutoring my son, but I may not award him a public
    job.

    In conclusion, we are entitled to put our own people first, so long as their smallest wishes do not always outrank
    a stranger's greatest needs.
  - >-
    Some people think that good manners are just a form of hypocrisy, because they make us express feelings we do not
    have. I do not agree with this opinion.

    Firstly, hypocrisy needs somebody to be deceived, and polite phrases deceive nobody. When I thank a bus driver, he
    does not believe that I am deeply moved. He understands that I have noticed he is a person and not a part of the
    bus. That message is true, even on a day when I am in a terrible mood.

    Secondly, feelings are too unreliable to be the basis of how we treat people. We naturally feel warm towards those
    who are attractive or similar to us. If everyone behaved sincerely, these lucky people would be treated well, and
    the rest would receive whatever was left. Manners guarantee a minimum to everybody. It is also noticeable that
    people who are proud of being blunt are usually blunt with waiters and quite careful with their bosses.

    It must be admitted that some rules of etiquette have a different purpose. Complicated customs about forks and
    clothing mainly show who grew up in the right kind of family. But a person who uses such rules to embarrass a
    guest is being rude, so this is really an argument for better manners.

    In conclusion, politeness allows people who do not like each other to share an office or a street in peace. Since
    we cannot love everyone, I think it is a very useful invention.
  - >-
    The speaker claims that originality is the highest merit a thinker can possess. I believe this overrates novelty,
    and that the overrating does real harm to intellectual life.

    To begin with, being new is easy. For any question there are a few defensible answers and an unlimited supply of
    wrong ones, most of which have never been proposed. In a field where able people have worked for centuries, the
    mere fact that nobody has said something is, if anything, slight evidence against it. We honor the great
    innovators because they were right as well, and we forget the far larger number who were only original.

    Furthermore, a culture that rewards novelty alone neglects the labor on which discovery depends. Someone has to
    check a result, simplify a proof, or explain an old truth to people who have not yet heard it. If these tasks
    bring no credit, errors accumulate unexamined, and ambitious scholars learn to disguise familiar ideas in fresh
    terminology. The subject then appears to advance while becoming harder to read.

    One might object that, without a special prize for daring, everyone would conform. Certainly, strange proposals
    need protection from ridicule long enough to be tested. But those who strain to be different are governed by the
    majority just as conformists are; they must consult it to know what to deny. Real departures tend to come from
    people who tried faithfully to make the accepted view work and found the place where it would not.

    In sum, a thinker should aim at getting things right, and accept originality when the problem requires it.
  - >-
    Does suffering make people stronger? The belief is widespread, but in my opinion it is true much less often than
    we would like.

    One reason for its popularity is that we hear from a biased sample. Those who emerge from hardship with their
    confidence intact write memoirs and give speeches. Those who were broken by it are generally silent. Even the
    survivors cannot know what they would have become otherwise, and they have an understandable wish to believe that
    the lost years purchased something.

    In addition, what looks like strength may be damage. A person who has been repeatedly let down learns to ask for
    nothing and to show no feeling. Observers admire this independence, but it is an adaptation to bad conditions, and
    it persists when conditions improve. The habit that got him through childhood may later cost him a marriage.

    Admittedly, people who have never faced any difficulty are often frightened by small ones. Yet the difficulties
    that build confidence have particular features: they come to an end, they respond to effort, and help is available
    if things go badly. A demanding expedition meets these conditions, while long poverty or abuse meets none. From
    the first we learn that our actions make a difference, and from the second that they do not.

    In conclusion, we should give young people challenges and spare them misery wherever we can. When somebody does
    grow after a disaster, the credit belongs to that person and to those who helped, not to the disaster.
  - >-
    It has been suggested that experts, and not ordinary voters, should make a society's major decisions. Although
    expertise is indispensable, I believe this proposal misunderstands what such decisions involve.

    Every policy combines a prediction with a preference. Specialists can estimate how many lives a lower speed limit
    would save and how many hours it would add to journeys. But no training reveals how many hours a life is worth, or
    whether one group may be burdened for the benefit of another. On these matters the expert has an opinion like
    anyone else, and it is likely to reflect the comfortable circumstances in which experts live.

    There is also the problem of selection. Most public questions belong to several disciplines at once, and each
    tends to put its own concern first. The doctor would minimise illness, the economist lost income, and the teacher
    lost schooling. Whoever decides which of them to appoint has largely decided the outcome, so politics has simply
    moved to a less visible room.

    It is true that voters are often badly informed about causes. They are, however, exceptionally well informed about
    effects, since they live with them. An official who cannot be dismissed can go on believing in an elegant scheme
    for decades. Elections oblige him to hear that it hurts.

    In conclusion, the public should choose the ends and retain the power to remove those who fail, while specialists
    advise on the means. Their advice will be trusted more if they say plainly where their knowledge stops.
  - >-
    Some people say that we should be content with what we have, while others believe that dissatisfaction is the
    source of all improvement. In my view, it depends on what is causing the dissatisfaction.

    Sometimes we are unhappy because of a definite problem. The roof leaks, or the work is dangerous, or a rule is
    unfair. This feeling is useful, since it tells us what to do and it stops when the problem is solved. Telling
    people in such a situation to count their blessings is bad advice, and it is often given by those who would have
    to pay for the repairs.

    At other times, we are unhappy only because somebody else has more. The house was big enough until we visited a
    bigger one. This feeling cannot be cured by progress, because when everybody works harder and buys more, everybody
    stays in the same position. The only real change is that they all have less free time.

    Of course, it is not always easy to know which kind we are feeling. Comparison can also reveal an injustice, for
    example when a colleague is paid more for the same job. One helpful question is whether we would be satisfied if
    the other person simply lost the advantage. If the answer is yes, and our own life would be no better, then it is
    probably just envy.

    To conclude, I believe we should hold on to complaints that have a finishing line and try to let go of the others.
  - >-
    Is the purpose of punishment to give offenders what they deserve, or to produce a better future? I would argue
    that we need both ideas, since each prevents an abuse that the other invites.

    At first sight, looking only to the future seems more humane. The crime cannot be undone, and adding further pain
    for its own sake appears pointless. Yet if results are all that count, guilt becomes a technicality. Convicting an
    innocent person would deter just as well, provided that the public believed him guilty. Likewise, if the aim is to
    cure, a petty thief might be detained for life because his doctors remain unsatisfied. Only the notion of desert
    allows him to say that he has paid enough.

    Desert alone, however, is an equally poor guide. It tells us that worse crimes merit heavier penalties, but it
    cannot say whether the scale should run in months or in decades. That gap tends to be filled by anger. It also
    ignores the fact that most prisoners will one day be someone's neighbour. A sentence that makes them more
    dangerous satisfies the last victim at the expense of the next.

    The sensible solution is to give the two principles different jobs. What a person has done should decide whether
    he may be punished and set the maximum. Beneath that ceiling, we should choose whatever best protects the public
    and restores him to it.

    In conclusion, wrongdoing gives society permission to punish, but we still need a purpose before using that
    permission in full.
  - >-
    Young people are constantly urged to "be themselves". Although the advice is kindly meant, I believe it rests on a
    doubtful idea of what a self is.

    The phrase implies that a finished personality lies inside each of us, waiting to be expressed. In reality, our
    first impulses are largely the product of temperament and upbringing, neither of which we chose. It is not obvious
    why my quick temper should count as the real me, while my wish to control it counts as a disguise. If anything,
    the wish has the better claim, since I arrived at it by thinking.

    Furthermore, all improvement feels false at the beginning. A shy person who starts a conversation is acting, and
    so is an impatient one who waits. With repetition, the performance becomes a habit and finally a trait. Anyone who
    refuses to do what does not come naturally is therefore sentenced to remain as he was at fifteen.

    Supporters of the slogan would answer that it protects people from exhausting themselves to please others. This is
    its valuable core. Nobody should have to fake a faith or hide whom they love. But what makes such pretence harmful
    is that the person does not want to become what she is imitating; she is only afraid of being found out.
    Practising a quality that one admires involves no such division.

    In conclusion, it would be better to tell the young to choose carefully whom they wish to resemble. Being oneself
    is, for the most part, the result of that choice.
  - >-
    Many people feel that time which is not spent productively is wasted. I disagree, and I think that even the usual
    defence of leisure concedes too much to this attitude.

    That defence says that rest is valuable because it helps us to work better. No doubt it does. But if this is the
    reason, then leisure is merely a kind of maintenance, and we ought to give it up as soon as somebody invents a
    pill with the same effect. It would also follow that retired people have no reason to enjoy an afternoon, as they
    have no work to be refreshed for.

    The deeper point is that usefulness has to end somewhere. We work to earn money, and we want money to obtain other
    things. If each of those were valuable only as a step to something further, the whole sequence would be pointless.
    There must be some activities, such as talking with friends or playing with a child, that are worth doing although
    they lead nowhere. Calling them unproductive is like complaining that a destination is not a road.

    Admittedly, not all free time is well spent. Hours can disappear in distractions that we neither choose nor enjoy.
    However, this happens most when work has left us too tired for anything better, so it is hardly an argument for
    more work.

    In conclusion, time is wasted when it is neither useful nor good in itself. By that standard, a needless meeting
    has much more to answer for than a long lunch.
  - >-
    Can a person be proud of his country and also ashamed of it? Some regard the two attitudes as opposites, but I
    believe that neither makes sense without the other.

    The first point concerns consistency. None of us personally won the old victories or wrote the national poems. If
    we nevertheless say that "we" did these things, we are claiming membership of something that extends beyond our
    own lives. We cannot then turn around, when a massacre is mentioned, and protest that we had not been born. An
    heir who accepts the house also accepts the mortgage.

    Secondly, shame is itself evidence of attachment. The misconduct of a foreign government may anger me, but it does
    not make me blush. The citizen who is mortified by her country's behaviour shows that she regards it as her own
    and expected better. Those who call her disloyal are driving out the people most likely to repair it.

    It may be objected that dwelling on past wrongs weakens the solidarity on which taxes and public service depend. A
    story consisting only of crimes would indeed give nobody a reason to contribute. Yet a spotless story excludes
    every citizen whose ancestors were the victims, and it collapses as soon as a student opens an honest book.
    Solidarity is safer when it rests on facts that can be checked.

    In conclusion, mature patriotism means taking responsibility for a place. It does not require us to believe that
    the place is better than all others.
  - >-
    Do you agree or disagree that it is more important to ask good questions than to know the answers? I agree to some
    extent, but I think the statement separates two things that grow together.

    On the one hand, a question decides what kind of answer we can find. If a manager asks who is responsible for an
    accident, she will get a name. If she asks why the mistake was so easy to make, she may get a safer factory. Both
    answers can be correct, and that is exactly the danger. A wrong answer is usually discovered sooner or later, but
    a correct answer to the wrong question can satisfy everybody for years.

    On the other hand, good questions do not come from an empty mind. Somebody who knows nothing about engines can
    only ask why the car does not work. A mechanic asks why it fails only on cold mornings, and this is already half
    of the solution. He can ask it because he knows many answers and has noticed that one detail does not fit them.

    In addition, asking can become a lazy habit. A person who only raises doubts sounds intelligent and can never be
    proved wrong. At some point, somebody has to take the risk of saying what is true and acting on it.

    In conclusion, I believe that questioning is the rarer skill, but it cannot be taught in place of knowledge.
    Students should learn the answers and then be shown where those answers stop working.
  - >-
    It is sometimes said that anything may properly be bought and sold, provided that both parties agree. While I
    accept this for most goods, I believe that there are two important classes of exception.

    The first consists of things that are destroyed by being purchased. An apology is valuable as evidence that
    somebody is sorry, and a prize as evidence that somebody excelled. Once they are available for money, they show
    only that somebody paid. The buyer gains anything only so long as the sale is secret, and every honest holder of
    the same honour loses a little. There is no need to forbid the purchase of friendship, because it simply cannot be
    delivered.

    The second consists of things that we have deliberately distributed on another basis. A vote would survive being
    sold, and both traders might be pleased. But the laws that result will govern people who were not party to the
    bargain. More generally, inequality of wealth is bearable partly because wealth cannot do everything. If it also
    bought verdicts and exemption from public duties, being poorer would mean being inferior in every department of
    life.

    Critics respond that prohibiting a sale takes an option away from the poor, who may need the money badly. This
    objection should make us uncomfortable, since a ban does nothing to relieve their need. It obliges us to offer
    some other relief along with the ban.

    To conclude, consent shows that an exchange suits two people. We must still ask what it does to the thing
    exchanged and to everybody else.
  - >-
    Some people argue that a good society depends on good individuals, while others put their faith in good
    institutions. In my opinion, institutions should be our priority, although they cannot work entirely alone.

    The main reason is that most conduct follows circumstances. In an office where everybody takes bribes, an honest
    clerk is poorly paid and distrusted by colleagues who fear that he will report them. Move the same staff to a
    place where accounts are checked and salaries are adequate, and most will behave respectably. Appeals to
    conscience ask each person to be a hero, whereas reform makes heroism unnecessary.

    Furthermore, we have no dependable way of identifying virtuous people in advance. Those who want power have every
    incentive to imitate virtue, and those who really possess it may be changed by years of being obeyed. A procedure
    for removing bad rulers is thus worth more than any method of selecting good ones.

    Nevertheless, rules do not enforce themselves. The clerk is watched by an auditor and the auditor by a judge, but
    eventually we reach somebody whom nobody is watching. That person must do the right thing simply because it is
    right. A system designed on the assumption that all are selfish may even teach people that nothing more is
    expected.

    In conclusion, integrity is a scarce resource, and well-designed institutions use it economically. They reduce the
    number of occasions on which it is needed and protect those who show it when such an occasion comes.
  - >-
    It is often argued that a lie told out of kindness does no harm, since the listener goes away happier and the
    speaker gains nothing. While I respect the motive, I believe that such lies usually cost more than they appear to.

    First and foremost, comfort works only when it is believed. If my friends learn that I praise their efforts
    regardless of quality, they must discount everything favourable I say, including what I sincerely mean. On the day
    when one of them has done something excellent and is tormented by doubt, I shall have no words left with which to
    reassure her. The kind liar therefore spends the very resource on which his kindness depends. Furthermore, a
    protective lie contains a hidden verdict, namely that the other person is too fragile for the facts. This verdict is
    reached without consulting her, and she cannot appeal against it because she does not know that it has been passed.
    That is why people who discover such a deception so often feel humiliated rather than grateful.

    Admittedly, there are occasions when the truth can no longer guide any decision. Little is achieved by telling a
    bride that her dress is unflattering as she enters the ceremony. Even here, however, the choice is seldom between
    falsehood and cruelty, because honesty does not oblige us to announce every opinion we hold. One can generally find
    something that is both pleasant and true, although it takes closer attention than lying does.

    In conclusion, we should spare people's feelings through our timing and our choice of words, and leave them able to
    believe us.
  - >-
    Does the world become more comprehensible as we study it, or more mysterious? Specialists frequently confess that
    they have more questions at the end of their careers than they had at the beginning, and it is tempting to conclude
    that inquiry deepens our ignorance. In my view, this confuses being ignorant with noticing that one is.

    To begin with, a question requires knowledge before it can be asked. Nobody could wonder how a cell repairs its
    genetic material until it was known that cells exist, that they carry instructions and that those instructions
    suffer damage. Our ancestors were not troubled by the problem, but they were certainly no closer to the answer. When
    the list of open questions lengthens, therefore, it may simply show that we now have the vocabulary to write them
    down. Moreover, counting questions overlooks the way in which explanations combine. Falling fruit, ocean tides and
    the paths of the planets were once three separate puzzles. Gravity replaced them with a single one, which is why
    matter should attract matter at all. That puzzle may be harder than its predecessors, yet a person who is left with
    it can predict the tide, whereas a person who merely marvels at the sea can do so only by rote.

    There is, nevertheless, one sense in which the pessimist is correct. As a subject expands, the share of it that fits
    inside a single mind diminishes, so each researcher must accept more on the word of colleagues. Humanity may
    understand more while every individual feels less in command.

    On balance, then, learning makes things more comprehensible. What it destroys is the beginner's agreeable impression
    that there was not much to explain.
  - >-
    Successful people commonly attribute their position to hard work, while their critics attribute it to luck. I would
    contend that both are right, but that they are making different comparisons.

    On the one hand, effort clearly separates those who succeed from those who never seriously try. No fortunate
    accident will turn someone who does not practise into a concert pianist, for even if the invitation arrived, he
    would be unable to play. When winners compare themselves with the general public, they correctly observe that they
    have worked much harder.

    On the other hand, the general public were not their rivals. By the final round of any demanding contest, the idle
    have already been eliminated, and all the remaining candidates are working close to the human limit. Something that
    everybody possesses equally cannot explain why one of them is chosen. The decision must then turn on whatever still
    varies, such as health on the day or the taste of a particular judge. Paradoxically, the more industrious the field,
    the more the result depends on chance.

    Why, then, is this so rarely acknowledged? The reason is that effort is experienced and good fortune frequently is
    not. A person remembers every exhausting night, but has no memory of the illness she did not catch or the stronger
    competitor who did not apply. Her account may be entirely sincere and still omit half of the causes.

    This has a practical consequence. If chance decides among the well prepared, then the number of attempts matters,
    and a person whose savings allow her to fail four times has a great advantage over an equally diligent rival who can
    fail only once. What we admire as persistence is partly the ability to pay for another try.

    To sum up, work earns a place among the contenders, and luck does much of the selecting afterwards. The successful
    are entitled to say that they laboured for their reward, but they may not infer that those who missed it laboured
    less.
  - >-
    Some people maintain that a custom should be abandoned as soon as nobody can explain its purpose. Reasonable though
    this sounds, I disagree, because a practice can have a function that its followers are unable to state.

    Firstly, a successful precaution tends to erase the evidence for its own necessity. A community that has always
    avoided building on a certain meadow will have no recollection of flooded houses, precisely because it has built
    none there. After several generations, only the prohibition remains. The reformer who asks for a justification will
    receive a foolish answer, but he would be unwise to lay his foundations on that account.

    Secondly, the value of certain customs lies in their being shared, whatever their content. There is no good reason
    why mourners should wear one colour rather than another. Nevertheless, an agreed colour allows the bereaved to be
    recognised and treated gently without having to explain their loss to every stranger. To complain that the
    convention is arbitrary is to miss what it does.

    It must be conceded that survival is no proof of merit. A tradition may last because it benefits those who have the
    authority to enforce it, while those who suffer from it have never been permitted to object. For this reason I would
    ask who bears the cost. Where the burden is light and evenly spread, we can afford to tolerate a mystery; where it
    falls heavily on one group, a known injury should outweigh a conjectured benefit.

    In conclusion, our inability to explain a custom is a reason to investigate it. It becomes a reason for abolition
    when somebody is being made to pay dearly for our ignorance.
  - >-
    In many cities, it has been proposed that buses and trains should be free of charge in order to reduce traffic.
    Although the aim is sensible, I do not think that removing fares is the best way to achieve it.

    The main reason is that price is not what keeps most drivers off the bus. Once fuel and parking are included, they
    are already paying more than a ticket would cost. They accept this expense because the car leaves when they want and
    goes directly to their destination. If the bus comes only twice an hour, making it free does not solve their
    problem. The people most likely to be attracted are those who now walk or cycle, and so the buses could become
    fuller while the roads remain just as crowded. In addition, the lost income has to be replaced. A city which spends
    its transport budget on covering fares cannot spend the same money on extra vehicles and drivers. Worse still, every
    new passenger would bring a cost but no revenue, so the operator would have little reason to open new routes.

    Supporters point out that fares are a real burden for poor families, and this is true. However, that difficulty can
    be addressed by giving passes to people on low incomes, without also paying for lawyers who travel to the city
    centre and can easily afford it.

    In conclusion, I believe that cities should keep moderate fares and invest in frequent services and separate bus
    lanes. A motorist is most likely to change his habits when he is sitting in a queue and sees the bus go past him.
  - >-
    Why should a taxpayer who never enters a theatre be required to support one? Defenders of public funding for the
    arts often reply that art is valuable, but this is insufficient, since shoes are also valuable and we leave people
    to buy their own. What must be shown is that ticket sales fail to capture the value in question.

    In two respects, I believe that they do fail. The first concerns experiment. An artist who develops a new technique
    usually does so before a small and bewildered audience. If the technique proves fruitful, it is borrowed by popular
    entertainers, who owe its inventor nothing, because a style cannot be owned. The taxpayer thus enjoys on television
    the results of performances he would never have attended. Where one party bears the risk and others collect the
    return, too little risk will be taken. The second concerns preservation. Certain arts exist only in the trained
    bodies of their performers and must be handed directly from teacher to pupil. A novel can wait out a century of
    neglect on a shelf; a form of dance cannot. Later audiences might be delighted to pay for it, but they have no means
    of purchasing tickets today.

    Opponents rightly warn that a government which pays artists may expect flattery. This danger, however, comes with
    any sole patron, public or private. The remedy is to divide the money among several independent bodies, so that an
    artist who offends one has somewhere else to apply.

    I therefore support subsidy, though the argument also sets its limits. It justifies assisting the untried and the
    endangered. It does little to justify reducing the price of famous works for prosperous people who would have come
    anyway.
  - >-
    The proposal that all leaders should step down after a fixed period has an obvious drawback: it removes the good
    together with the bad. Since we would never dismiss a surgeon for having accumulated experience, we need some
    explanation of why authority should be treated differently.

    The explanation, in my opinion, is that a leader gradually acquires control over the means by which he is judged. He
    appoints the officials who report on his performance, and he determines whether potential successors are given the
    opportunity to distinguish themselves. After many years, it may be perfectly true that nobody else is ready to take
    over, but he himself has made it true. The advice to retain leaders for as long as they do well presupposes an
    independent assessment, which is exactly what long tenure wears away. A further advantage of a fixed limit is that
    it carries no accusation. Colleagues need not organise a rebellion, and the incumbent need not admit decline.
    Moreover, someone who knows that a stranger will shortly be reading the accounts has a strong reason to keep them in
    order.

    To be sure, limits create temptations of their own. A departing leader may neglect projects that will mature after
    his exit, and a rapid succession of novices may leave real power with permanent advisers whom nobody chose. These
    considerations suggest that the period should be generous, perhaps nearer a decade than a few years. They also
    suggest that the rule is unnecessary in a small business, whose customers can deliver their judgement by leaving.

    In conclusion, I favour compulsory departure wherever an office is powerful enough to silence its critics.
    Occasionally losing an excellent leader is an acceptable price when we can no longer reliably tell whether we have
    one.
  - >-
    It is widely believed that competition between businesses always benefits the consumer. I agree that it frequently
    does, but only on the condition that buyers are able to judge what they are buying.

    Where this condition is satisfied, the results are impressive. A customer can taste bread, compare it with another
    loaf and change bakeries the following morning. The baker who reduces quality is punished within days, so his
    easiest route to profit is to bake well. No inspector needs to tell him to do so. The situation is quite different
    when quality is concealed or takes years to emerge. Suppose that two builders bid for a contract, and one intends to
    economise on the foundations. The client can see the difference in price but not the difference in workmanship, and
    naturally accepts the lower offer. The conscientious builder must then either copy his rival or lose his trade.
    Adding more competitors does not help, since it merely increases the likelihood that somebody will be willing to cut
    the corner. Here rivalry is actively removing the better product from the market.

    Some would respond that reputation eventually exposes the cheat. However, reputation is effective mainly when
    purchases are repeated and faults can be traced. People buy a house or a pension very seldom, and by the time they
    recognise their mistake, the seller may have retired. In such markets, compulsory standards and guarantees are
    needed to make hidden defects expensive for the firm that causes them.

    To conclude, competition makes companies better at whatever wins the sale. Whether consumers gain depends on how
    closely the features that win the sale correspond to the features they will later have to live with.
  - >-
    Whether children in primary school should be given homework is a matter on which parents disagree. In my opinion,
    most of it should be abolished, with the exception of daily reading.

    First of all, young children cannot usually recognise their own mistakes. An older student who gets a strange answer
    can check the textbook, but a child of seven who has misunderstood subtraction will simply use the wrong method
    twenty times. In class, the teacher would notice after the second attempt. At home, the error is practised until it
    becomes a habit, and the next lesson must be spent undoing it.

    Of course, a parent may step in, but this leads to a second problem. Some children have an educated adult available
    every evening, while others have parents who work late or do not speak the language of the school. The marks
    therefore measure the household as much as the pupil. Even the fortunate child may lose something, because a perfect
    worksheet completed with her father's help tells the teacher that she needs no further explanation. It is sometimes
    claimed that homework teaches responsibility. However, at this age it is normally the parent who remembers the task,
    chooses the time and puts the book in the bag. The lesson would be more effective a few years later, when the child
    can actually be left in charge.

    In conclusion, new and difficult work belongs in the classroom. Reading is a special case, since fluency requires
    more hours than the timetable can provide, and a child who has been given a sufficiently easy story can enjoy it
    without anyone standing over her.
  - >-
    We commonly describe heroes as fearless, as though this were the highest compliment available. Yet if it were
    literally true, it is doubtful whether they would deserve much praise. I shall argue that courage requires an
    appreciation of danger, although it need not involve trembling.

    Consider, first, a person who crosses a rotten bridge because he has failed to notice its condition. He is perfectly
    calm, but nobody would call him brave, for he has not chosen to risk anything. The same is largely true of someone
    who notices and does not care whether he lives. Courage appears only when a person values his safety and decides
    that something else matters more. It follows that an action which is trivial for one individual, such as speaking at
    a meeting, can be a real achievement for another.

    One might conclude that the more frightened we are, the braver we become. This, however, produces an absurd result.
    An experienced rescuer feels far less terror than she did as a recruit, and we should have to say that years of
    entering burning buildings had made her less courageous. Surely her composure is the product of all those earlier
    decisions to go in. She still knows exactly what a fire can do, which distinguishes her from the man on the bridge.

    Finally, the purpose must be worth the hazard. Someone who overcomes his dread in order to accept a pointless dare
    may simply be more afraid of his companions' laughter than of injury. He has surrendered to the stronger of two
    fears.

    In conclusion, we cannot measure courage by how calm or how anxious a person looks. We must ask what she understood
    that she might lose, and for the sake of what she went ahead.
  - >-
    When a celebrated painting is exposed as a forgery, it is removed from the gallery, although not a single
    brushstroke has changed. Many regard this as proof that the art world cares about names rather than beauty. I
    believe, on the contrary, that the change of opinion is largely justified.

    The principal reason is that we admire a work as an accomplishment as well as an arrangement of colours. The
    original painter faced problems for which no solution yet existed, and had to decide what to attempt without knowing
    whether it would succeed. The forger begins with the answers in front of him. His hand may be equally skilful, but
    he stands to the master as a student who reproduces a proof stands to the mathematician who discovered it. The pages
    can be identical while the achievements are not.

    In addition, an old picture is a form of testimony. It shows us what somebody in a distant age considered worthy of
    attention. A forgery shows only what a modern person expects that age to have been like, which may explain why it is
    so readily admired: it has been designed to suit our assumptions. If it remains in the collection, it also corrupts
    the standard by which other pictures are identified.

    Admittedly, the visitor who found the canvas lovely was not mistaken, and critics who suddenly declare that it was
    always ugly deserve to be laughed at. Its harmony of colour survives the scandal, and anyone who wants only
    decoration should be pleased to obtain it cheaply.

    Suppose, finally, that the deception is never detected. Has anything then been lost? I think so, for the same reason
    that something is lost by a man who treasures an affectionate letter which his father did not write. His emotion is
    real, but he wanted contact with a particular mind, and he has not had it. That he would be distressed to learn the
    truth shows that the sensation was never all he cared about.

    Ultimately, a perfect forgery can equal an original in the pleasure it gives to the eye. Since that was only one of
    our reasons for valuing the original, it is quite rational to value the forgery less.
  - >-
    Working from home has become common in many professions, and employees often report that they accomplish more
    without the interruptions of an office. Nevertheless, I believe that it is a poor arrangement for people at the
    start of their careers.

    The most important reason is that beginners do not know what they need to ask. A video call is adequate when someone
    has a definite question, but much professional judgement is acquired by accident. A trainee who overhears a
    colleague calming an angry client learns a technique that she would never have thought to request. At home, she
    hears only the conversations to which somebody has remembered to invite her. Secondly, distance makes small
    difficulties harder to reveal. In a shared room, she can see that her supervisor is free and settle a doubt in
    seconds. Online, she must send a written message to a person who may be busy, and this feels serious enough that she
    may struggle for an afternoon instead. Her supervisor, meanwhile, cannot distinguish the silence of concentration
    from the silence of confusion.

    It might seem that the solution is to bring in the junior staff and let the others stay away. However, there is no
    benefit in trainees overhearing only one another. Indeed, some of the interruptions which senior employees are so
    glad to have escaped were the company's training programme. Their higher output today is partly obtained at the
    expense of their successors' competence.

    For these reasons, I would recommend that entire teams attend on the same two or three days each week, and that time
    spent helping newcomers be counted as part of an experienced worker's job.
  - >-
    Should we forgive those who have never apologised? Many people feel that to do so is to let the offender escape too
    cheaply. My own view is that it is often wise, provided that forgiving is distinguished from trusting.

    The difficulty with insisting on an apology is that it leaves the decision in the wrong hands. If I may not give up
    my resentment until the person who injured me expresses regret, then he determines how long I remain bitter. The
    more callous he is, the longer my sentence will be, and if he dies unrepentant, it can never end. It is a strange
    principle of justice that gives the worst offenders the greatest power over their victims. Critics object that
    unconditional forgiveness implies that the wrong did not matter. However, this mistakes forgiving for excusing. When
    I excuse someone, I say that he was not really to blame; when I forgive him, I assert that he was, and decline to go
    on wishing him harm. Without the accusation there would be nothing to forgive. Nevertheless, an apology does supply
    something which the victim cannot produce alone, namely evidence about the future. A person who admits that he
    betrayed a confidence at least recognises the rule he broke. One who sees nothing wrong in his conduct has given
    notice that he may repeat it. I can therefore cease to hate him while quite consistently refusing to tell him
    another secret.

    In conclusion, forgiveness may be granted by one person, whereas reconciliation takes two. Nobody should be pressed
    into the former, but it is a comfort that we do not need the offender's permission for it.
  - >-
    Students are constantly urged to think for themselves and to accept nothing on authority. Taken literally, this
    advice is impossible to follow, and I would argue that a sensible person spends more effort choosing whom to believe
    than checking what they say.

    In the first place, independent verification is mostly an illusion. Someone who distrusts his doctor and decides to
    research a medicine himself does not conduct a clinical trial. He reads documents written by other people, and so he
    has merely exchanged one authority for another, frequently one that will suffer no penalty for being wrong. Even the
    specialist relies on instruments she did not build and results she has not repeated.

    This does not mean that the layman is helpless. Without understanding a discipline, he can still ask whether its
    predictions come true, whether its members gain promotion by exposing one another's errors, and whether a particular
    speaker would be paid equally for the opposite conclusion. Agreement among rivals who would love to refute each
    other is impressive. Agreement among people who would be expelled for dissenting tells us very little.

    Furthermore, expertise has boundaries which experts themselves sometimes overlook. A surgeon knows better than I do
    how likely an operation is to extend my life and how much pain it will cause. She does not know better whether the
    additional months are worth that pain to me. When a recommendation mixes a forecast with a preference, I am entitled
    to accept the first and supply the second myself.

    In conclusion, deference is reasonable on technical matters in fields that punish mistakes. Deciding whether we are
    dealing with such a matter, and such a field, is the part of the thinking that we cannot hand over.
  - >-
    Several governments have introduced a tax on sugary drinks in an attempt to improve public health. Some people
    consider this unfair to the poor. This essay will argue that the tax is justified if it is designed correctly.

    To begin with, there is a good reason to single out drinks. A person who eats a large piece of cake will probably
    want less dinner, but liquid sugar does little to satisfy hunger, so it tends to be added to the normal diet.
    Moreover, a cheap substitute is available wherever the tap water is safe. Nobody has to go hungry in order to avoid
    this tax, which could not be said about a tax on bread or cooking oil.

    It is true that a small rise in price will not change the habits of every shopper. However, shoppers are not the
    only people who respond. If the charge depends on the amount of sugar per litre, a manufacturer can escape it by
    altering the recipe. In that case, even a customer who buys the same brand as always will consume less sugar. A flat
    charge on every bottle would lose this advantage completely.

    As for fairness, I accept that the same payment takes a larger share of a small income. Yet poorer families are also
    less able to afford dental treatment or time away from work, so they gain more from avoiding illness. The remaining
    burden could be offset by spending the revenue on school meals in their neighbourhoods.

    In conclusion, I support a tax that rises with sugar content. Governments should not depend on it for income,
    however, because the better it works, the less money it will collect.
  - >-
    Few wishes are more natural than that of leaving one's property to one's children, and few principles are more
    popular than that rewards should be earned. The debate over inheritance is difficult because most of us believe in
    both. I consider that large bequests should be taxed substantially and modest ones left alone.

    The usual objection is that the money has already been taxed once. However, money is normally taxed again when it
    becomes somebody else's income; the wages I pay a gardener are not exempt because I paid tax on my salary. Viewed
    from the recipient's side, the real oddity is that a person should owe the state a portion of what he works for and
    nothing on what he is simply given.

    A stronger objection is that people would save less if they could not provide for their families. This deserves
    weight, and it is a sufficient reason to reject outright confiscation. Yet the effect on effort runs in both
    directions. If the hope of leaving a fortune keeps a parent industrious, the certainty of receiving one may make a
    capable child idle. Those who appeal to incentives must count both generations.

    Above all, size changes the nature of the gift. A small legacy provides security, and is usually used up within a
    lifetime. A very large one can yield more each year than its owner spends, so it grows without any contribution from
    him and passes on enlarged. What began as affection for a particular child ends as the permanent advantage of
    descendants whom the founder never met.

    Accordingly, a generous exemption followed by rising rates seems the fairest arrangement. It permits parents to
    protect their children while requiring a great fortune to be renewed, at some point, by somebody's work.
  - >-
    It is frequently said that we learn more from failure than from success. The saying is consoling, but I think it is
    only partly correct.

    Its weakness is that there are many more ways of doing something badly than of doing it well. When a business
    collapses, the cause might be the product, the price, the location or the timing, and the collapse does not announce
    which. The owner knows only that one combination among thousands did not work. A successful competitor, by contrast,
    possesses at least one combination that does. In terms of information alone, success is often the more generous
    teacher. What failure provides is the motive to look. People seldom investigate a pleasing result, and so they may
    preserve useless habits along with useful ones, believing that all of them were necessary. Disappointment interrupts
    this complacency. However, if it is too painful, it has the opposite effect, because the person becomes more
    interested in finding an excuse than in finding the cause. Someone who has staked his whole reputation on a plan can
    hardly afford to discover that it was foolish. It follows that the most instructive failures are small ones which
    occur close to a success. If a cook changes a single ingredient in a reliable recipe and the dish is spoiled, she
    knows exactly what was responsible, and it costs her little pride to admit it. Notice that she needed the reliable
    recipe in order to learn this.

    In conclusion, neither outcome teaches very much in isolation. We learn from the difference between them, and we
    should therefore arrange our attempts so that mistakes are cheap and can be made one at a time.
  - >-
    Zoos today usually defend their existence by saying that they protect endangered species. While this is true in
    certain cases, I do not believe that it justifies keeping most of the animals we see there.

    Captive breeding helps a species only if there is a realistic prospect of returning it to the wild. For a frog
    threatened by a disease, this is quite plausible: a large population can be housed in one building, and the young do
    not need lessons from their parents. For an elephant, the position is the reverse. It breeds slowly, needs enormous
    space and learns how to survive from its herd. Besides, if its numbers are falling because its habitat has become
    farmland, producing another calf in a foreign city does not give it anywhere to live.

    Zoo directors reply that visitors will not pay to see frogs, and that the large animals finance the serious work.
    This is their best argument. However, those animals are also the most expensive to house and feed, so what matters
    is the amount left over after their costs. If a zoo asks us to accept lifelong confinement as a method of raising
    funds, it should at least publish how much reaches the wild.

    In conclusion, zoos should continue, but they should gradually limit their collections to species which can live
    well in an enclosure or which have a genuine chance of leaving it.
  - >-
    No legislator can foresee every circumstance, and any rule applied rigidly will sooner or later produce a ridiculous
    result. It is therefore argued that laws should be flexible, leaving officials free to do what each case requires. I
    agree with this only in a restricted sense.

    First and foremost, a law is addressed to people who have not yet acted. They consult it in order to learn what they
    may safely do. A regulation forbidding unreasonable conduct may sound wiser than one specifying an exact limit, but
    it informs the citizen of his duty only after he has been accused of neglecting it. Cautious people will avoid
    perfectly innocent activities, while those who can afford lawyers will take their chances. Secondly, discretion
    makes favouritism difficult to detect. If a permit must be issued to everyone who satisfies three conditions, an
    applicant who is refused can prove that she has been wronged. If it is issued whenever the official considers it
    appropriate, she can prove nothing, and he has something to sell. We tend to imagine flexibility in the hands of a
    wise judge, but it must be granted to the prejudiced one as well.

    Nevertheless, these objections apply much less strongly to the reduction of penalties. Nobody's legitimate plans are
    upset when a man who exceeded the speed limit on the way to hospital is treated leniently. Partiality remains
    possible, but it can be restrained by requiring judges to publish their reasons, which the next defendant in the
    same position may then invoke.

    In conclusion, the law should be as exact as possible in defining an offence and more accommodating in deciding what
    to do with the offender.
  - >-
    Some historic towns now receive so many tourists that the authorities wish to limit their numbers. Local businesses
    often oppose the idea, but I am convinced that limits are necessary.

    The basic problem is that a town's attractiveness belongs to nobody in particular. A hotel owner who adds ten rooms
    receives all the additional income, whereas the additional crowding is shared by everyone. It is therefore sensible
    for each owner to expand, even when all of them agree that the streets are already too full. Voluntary restraint
    cannot work, because whoever holds back simply leaves the customers to his neighbour.

    Moreover, the damage goes beyond inconvenience. When a flat earns more from visitors in a week than from a tenant in
    a month, residents are gradually replaced. The school and the hardware shop then close for lack of local families.
    Some people expect tourism to correct itself once the place has lost its charm, but by that stage the community will
    have settled elsewhere, and a quiet season will not bring it back.

    Opponents fear that fewer visitors must mean fewer jobs. However, visitors do not all contribute equally. A
    passenger who comes ashore for three hours occupies the main square at the busiest time and then eats dinner on his
    ship. A guest who stays for several nights supports cooks, cleaners and guides. Restricting day trips in summer
    could thus remove a large part of the crowd and only a small part of the income.

    To conclude, popular towns should cap both peak arrivals and holiday rentals. I would distribute places by advance
    booking rather than by high fees, so that seeing them does not become a privilege of the rich.
  - >-
    A wealthy man pays for a hospital solely because he wishes to see his name above the entrance. Has he done something
    good? Some would say that a selfish motive spoils the deed, but I believe that we need to judge the gift and the
    giver separately.

    As far as the gift is concerned, the motive is irrelevant. The patients recover just as quickly as they would in a
    hospital founded by a saint. Indeed, since vanity will seek an outlet in any event, a society is fortunate if its
    rich members compete by building clinics instead of palaces. To sneer at such donors is to lower the reward for
    giving, and the cost of our fastidiousness will be borne by the sick.

    However, motives matter greatly when we ask what a person will do next. Someone who wants applause will help only so
    long as helping and being admired happen to coincide. He will finance a new building but not the repair of its
    drains, and he will prefer appealing victims to those whom the public dislikes. Most seriously, he has no reason to
    find out whether his project works, since he has received everything he wanted by the end of the opening ceremony. A
    donor who cares about the patients would want to hear the bad news.

    This is not to demand that generosity be joyless. Taking pleasure in another person's relief is hardly selfishness;
    one must already care about that person in order to feel the pleasure at all.

    In conclusion, a good deed done for a poor reason remains worth doing, and we should thank its author. We should
    merely avoid depending on him for the needs that nobody is watching.
  - >-
    Now that almost any fact can be retrieved in seconds, it is often claimed that memorisation is obsolete and that
    schools should teach thinking instead. This claim assumes that we can think equally well with information whether it
    is inside our heads or outside them. I doubt that we can.

    Firstly, looking something up requires knowledge of its own. An explanation is written in terms which the reader is
    expected to understand, and if half of them are unfamiliar, each search generates several more. By the time the
    student has returned to the original sentence, she has forgotten how it began. Attention can hold only a few new
    items at once, whereas things learned thoroughly occupy hardly any of it.

    Secondly, we search only when we suspect that there is something to find. A reader who knows roughly when printing
    was invented will be startled by a reference to a Roman printed newspaper. A reader who does not will pass over it
    contentedly, although the correction is available in his pocket. What we call critical thinking often begins with a
    collision between a new statement and a remembered one, and an empty memory offers nothing to collide with.

    Admittedly, these arguments do not defend every list that children have been made to recite. The height of a
    particular mountain helps us to understand little else, and we know perfectly well when we need it. The facts worth
    memorising are those which are constantly used in interpreting others, such as the order of historical periods or
    the multiplication table.

    In conclusion, technology allows schools to be more selective about what pupils remember. It does not relieve them
    of the task, since the people who profit most from a search are those who already know a good deal.
  - >-
    Governments habitually present economic growth as the measure of their success. Although national income is an
    informative figure, I would argue that it becomes less adequate as a country becomes richer.

    In a poor society, output and welfare are closely connected. Additional production means food, medicine and dry
    housing, and it is difficult to improve life without it. Even a perfectly equal distribution cannot supply what has
    not been produced. Those who dismiss growth as materialistic are usually already in possession of its benefits.

    However, the figure records transactions, and this leads to distortions. If two neighbours stop caring for their own
    children and pay each other to do it, the economy expands although no more care is given. If a prosperous population
    chooses to take its rising productivity in the form of free afternoons, the economy appears to stagnate while people
    obtain precisely what they want. Such choices become more common once necessities are secure. Furthermore, income
    says nothing about what has been used up in earning it. A nation that cuts down all its forests will report a
    splendid year. Any shopkeeper understands that selling the shelves is different from making a profit, yet the
    headline statistic does not draw this distinction.

    Some propose replacing it with a single index of happiness, but that would require officials to decide how much
    leisure equals how much clean air, hiding a political choice inside a calculation. I therefore conclude that growth
    should be reported alongside separate measures of health, free time and natural resources, leaving voters to decide
    which exchanges they are willing to make.
  - >-
    Whether people of the past should be judged by the moral standards of the present is a question that tends to
    attract extreme answers. In my view, we may condemn their practices without hesitation, but our blame for
    individuals should depend on what they were in a position to see.

    The argument for complete indulgence is that they merely followed the values of their time. Yet whose values are
    meant? An age that practised slavery contained slaves, who generally needed no later philosopher to inform them that
    they were being wronged. To treat the owners' opinion as the opinion of the period is to take a side in a dispute
    that was already under way. Moreover, if each era is correct by its own standards, we cannot describe abolition as
    an improvement, only as a change of fashion.

    Nevertheless, it is one thing for an act to be wrong and another for its wrongness to be easily recognised. Most of
    us acquired our enlightened opinions exactly as our ancestors acquired their cruel ones, by absorbing them from the
    people around us. We deserve little credit for conclusions that it would now take courage to reject.

    A fair test, therefore, is to ask whether the objection was available to the person concerned. Someone who never
    encountered it has a partial excuse. Someone who heard it, understood it and even appealed to the same principle
    when his own liberty was threatened has very little. In his case we need not import modern standards, because he
    fails by those he professed.

    The same principle governs praise. Those who forbid us to criticise our ancestors are seldom willing to stop
    admiring them, yet they cannot have it both ways. If the cruel were simply products of their surroundings, so were
    the courageous, and we should have no more reason to honour a reformer than to congratulate him on his height.

    In conclusion, historical judgement is legitimate, but it requires historical research. It should also leave us
    somewhat uneasy about the objections that we ourselves have heard and found it convenient to ignore.
  - >-
    When a road is congested, the obvious response is to widen it. Many people support this policy, but I believe that
    in large cities it seldom brings lasting relief.

    The reason is that the amount of traffic is not fixed. At present, many residents avoid the rush hour, take the
    train or shop near home, precisely because driving is so slow. As soon as a new lane makes the journey quicker, some
    of them return to their cars. They continue to do so until the delay is once again bad enough to discourage the
    rest. Over a longer period, families also move further out, relying on the faster road, and their longer trips fill
    whatever space remains.

    To be fair, the wider road does allow more people to travel, and this is a real benefit. In a rural district where
    few journeys are being put off, it may solve the problem entirely. However, city taxpayers are normally promised
    shorter journeys, and that is not what they receive.

    A more effective measure would be to charge for using the road at peak times. Unlike extra space, a charge does not
    lose its effect when the road clears, because the drivers who are tempted back still have to pay it. In conclusion,
    cities should put a price on their existing roads before building larger ones, and use the proceeds to provide buses
    for those who cannot afford it.
  - >-
    Loyalty occupies an awkward place among the virtues. If my friend is in the right, fairness already requires me to
    support him; if he is in the wrong, supporting him seems to be a fault. It might appear, then, that loyalty is
    either unnecessary or harmful. I believe that this argument overlooks the situations in which most of life is spent.

    In the first place, we often do not know who is right. When an accusation is made, a stranger may reasonably keep
    his distance until the matter is settled. A friend stays, partly because years of acquaintance are themselves
    evidence, and partly because help which arrives only after vindication is no longer needed. In the second place,
    people frequently become burdensome without doing anything wrong. They fall ill, lose their money or grow dull with
    grief. If every relationship were reconsidered whenever a more rewarding one became available, nobody could rely on
    another person at exactly the times when reliance matters. Loyalty is valuable because it suspends that comparison.

    The limit is reached when the cost is transferred to outsiders. I may sacrifice my own time, savings and even
    reputation for a friend, since these belong to me. I may not give him a post that another applicant deserves, or
    supply a false alibi that leaves his victim without redress. That would be generosity with other people's property.
    It remains open to me to tell the truth in court and then visit him every week in prison.

    To conclude, loyalty is a genuine virtue, and it does something that fairness alone cannot. It obliges us to remain
    beside certain people, though it gives us no licence to wrong others on their behalf.
  - >-
    It is commonly assumed that artists do their best work when they are completely free. Yet poets voluntarily submit
    to rhyme, and composers to forms that nobody compels them to use. I would suggest that certain restrictions assist
    the imagination, and that it is possible to say which.

    The chief merit of a constraint is that it disqualifies our first idea. The phrase which comes most readily to mind
    generally does so because we have heard it many times before. A writer who is permitted to use any word will accept
    it and move on. If it does not fit the metre, however, she must continue searching, and may arrive at something that
    she would otherwise have had no occasion to think. A second merit concerns the audience. Surprise is possible only
    where there is an expectation, and a regular form creates one. After a long sequence of even lines, a short one can
    sound like a catch in the voice. Where anything may happen, the same line passes unnoticed.

    It would be a serious mistake, however, to extend this reasoning to censorship or poverty. A rule of form makes it
    harder to say something, but leaves the artist to decide what is worth saying, and she can discard the rule if it
    proves barren. The censor removes the subject itself. Although a few writers evade him brilliantly, we are misled by
    the fact that their books are the ones we can read. The books that were abandoned are not available for comparison.

    In conclusion, creativity benefits from obstacles that prolong the search for an expression, and suffers from those
    that end it. The freedom artists need includes the freedom to choose their own difficulties.
  - >-
    Since governments act in the public's name, many people insist that everything they do should be open to public
    view. I share the suspicion behind this demand, but I think that total transparency would defeat its own purpose.

    There is certainly no good case for concealing decisions, expenditure or the evidence on which a policy rests.
    Voters cannot punish what they cannot discover, and an official who is allowed to classify his own mistakes will
    soon find that most of them concern national security.

    Discussion, however, differs from decision in that it is altered by being observed. An adviser who knows that her
    words will be broadcast is unlikely to admit that she does not understand a proposal, or to test an unpopular
    alternative. Negotiation suffers even more. A settlement consists of concessions made by both sides, but they have
    to be offered one at a time, and each, if reported alone, looks like a betrayal. The representatives would be forced
    to retreat before their supporters had seen what was to be gained in return. Nor would the private conversations
    actually cease. They would move from the committee room, where minutes are taken, to the corridor, where they are
    not. The official meeting would become a recital of matters already agreed, and citizens would end up with a
    complete record of nothing important.

    For these reasons, I favour immediate publication of what has been decided and delayed publication of how it was
    debated, with the delay controlled by an independent authority. Ministers would then be able to think aloud today,
    while knowing that anything dishonest they said would eventually be read.
  - >-
    Some people believe that drivers should be required to take another test when they reach old age. Others regard this
    as discrimination. In my opinion, regular checks are reasonable, although they should not take the form of the
    ordinary driving test.

    The main argument for checks is that eyesight and attention usually decline gradually. Because each day seems the
    same as the one before, the driver may honestly notice nothing. Family members often do notice, but they are
    reluctant to start a quarrel, especially if they would then have to provide the transport themselves. A routine
    examination takes this responsibility away from them.

    It is often objected that young men cause more accidents. This may be so, but their problem is mainly behaviour,
    which they can easily correct for half an hour while an examiner is watching. Poor vision cannot be switched off in
    this way. A test is therefore suitable for detecting one kind of danger, while cameras and penalties are more
    suitable for the other. For the same reason, the assessment should concentrate on sight and reactions instead of the
    finer points of parking.

    However, we must also consider the consequences of failure. For a widow in a village, losing her licence may mean
    losing access to shops, friends and the doctor. If the only possible results are passing and a total ban, kind
    examiners will be tempted to pass unsafe candidates. It would be better to offer limited licences, for example for
    daylight journeys near home.

    In conclusion, I support a short medical assessment for elderly motorists every few years. Age should determine when
    a person is examined, but only the results should determine whether that person drives.
  - >-
    At first sight, additional choice cannot possibly make anyone worse off. A person who dislikes the new options may
    simply ignore them and select what he would have selected before. Despite the elegance of this argument, I believe
    that it is false.

    To begin with, one cannot know that an option deserves to be ignored until one has examined it. Comparison takes
    time, and as alternatives multiply, the differences between the best of them tend to shrink. We consequently work
    harder and harder to secure a smaller and smaller advantage. Afterwards, we remember the most attractive feature of
    each rejected possibility and measure our purchase against a combination that was never on sale.

    More importantly, a new option can change the meaning of the old one. So long as it is impossible to work in the
    evening, an employee who goes home to her family is merely going home. Once it becomes possible, she is choosing not
    to work, and her manager may draw conclusions about her commitment. Her original situation, in which she could rest
    without having to justify it, is no longer among the alternatives. This explains why people sometimes quite
    rationally vote for rules that bind them.

    None of this should be used to romanticise a life without choices. The difference between one possible employer and
    two is immense, because the ability to leave obliges both to behave tolerably. But that protection is largely
    achieved by the first few alternatives, and the hundredth adds little to it.

    In conclusion, people need enough options to escape a bad one. Beyond that point, we should ask what each addition
    will cost them to consider, and whether they will really be free to decline it.
  - >-
    Because the campaign against doping has never fully succeeded, some commentators suggest that athletes should be
    permitted to take whatever drugs they wish. They claim that this would be both fairer and more honest. I strongly
    disagree.

    First and foremost, the decision would not remain a personal one. Sport rewards relative performance, so if one
    runner gains an advantage from a drug, her rivals must either follow or accept defeat. Once they have all followed,
    the finishing order may be much the same as before, and there is still only one gold medal. The sole lasting change
    is that everybody's health is in danger. The ban is thus something that athletes have good reason to want for
    themselves, provided that it also binds their opponents.

    A more moderate proposal is to allow drugs up to a safe dose. However, if a larger dose brings a larger benefit,
    competitors will be tempted to exceed the limit, and officials will have to test them just as they do now. Indeed,
    their task would become harder, since finding a substance would no longer be enough; they would also have to
    establish how much had been taken.

    In conclusion, although testing will always miss some cheats, even an imperfect system forces them to keep their
    doses small, and so leaves the clean athlete with a chance. Legalisation would remove that chance in return for
    slightly faster times.
  - >-
    Is it wise for young people to take a year off between school and university? I believe the answer depends on
    whether the year is used to settle a particular doubt.

    The strongest argument in favour is that school leavers must choose a profession on very little evidence. A pupil
    may apply for nursing because she enjoys biology, although enjoying biology says almost nothing about whether she
    can tolerate night shifts and distressed relatives. Several months of employment in a care home would tell her. If
    she discovers that she hates the work, she has avoided an expensive degree, and if she likes it, she will understand
    why her lectures matter.

    On the other hand, the year is not free, even for someone who lives at home. Graduating later means having one year
    less of a professional salary. In addition, subjects such as mathematics depend on skills which fade quickly without
    practice. A student who is already certain that he wants to study physics may therefore pay a considerable price to
    answer a question he did not have.

    Supporters often mention that those who take a break return more mature. However, everybody is more mature at
    nineteen than at eighteen, including those who spent the interval at university. Similarly, if they obtain better
    grades, this may be because families who can finance a year of travel can also provide many other advantages.

    Another point is that the cost can be kept down. A student can apply while she is still at school and ask the
    university to hold her place. Then she does not have to sit entrance examinations after forgetting her lessons, and
    she has a fixed date for leaving her temporary job. Without this, the first wages may be so attractive that one year
    turns into five.

    In conclusion, I would recommend a gap year to undecided students, on the condition that they spend it close to the
    occupation they are considering. Those who know what they want should probably go and begin.
  - >-
    It seems only prudent that public money should be reserved for research with a foreseeable practical use.
    Nevertheless, I shall argue that this policy would reduce the number of useful discoveries, and that it
    misunderstands why the state supports science at all.

    The first difficulty is one of sequence. To describe the application of a discovery, we must already know roughly
    what will be discovered. A committee can therefore approve improvements to existing methods, but it cannot
    commission a method that depends on an unknown phenomenon. Officials seeking a better way to locate bullets in
    wounded soldiers would have financed better surgical probes. They would have had no reason to support a physicist
    experimenting with electrical tubes, although that is where X-rays were found.

    Secondly, research with an evident market is the kind most likely to find another sponsor. A company will pay for an
    invention that it can patent and sell. It is much less willing to pay for a general principle that its competitors
    may use freely. If the government adopts the same criterion as industry, it will duplicate what would have happened
    anyway and neglect the work for which it is the only likely patron.

    It may be objected that scientists could then justify any project by saying that one never knows. However,
    abandoning the test of utility does not mean abandoning all tests. We can still ask whether a question is
    unresolved, whether the proposed experiment could answer it, and how many other questions depend on the answer.
    These matters, unlike distant applications, can be assessed in advance.

    In conclusion, although urgent problems deserve their share of the budget, a protected portion should go to
    researchers who can honestly promise nothing except to find something out.
  - >-
    Modesty is praised almost everywhere, and so is honesty. For a person of outstanding ability, however, the two
    appear to conflict: if she admits her excellence she is immodest, and if she denies it she is untruthful. Must we
    conclude that modesty is an overrated virtue?

    If it means understating one's abilities, I think we must. Others rely on our descriptions of ourselves when they
    distribute responsibilities. The competent person who murmurs that she knows only a little may leave an important
    task to a confident fool. Moreover, habitual self-criticism is often a way of demanding compliments, since the
    listener is obliged to contradict it. It is not even kind, for when the best student in a class calls her work
    dreadful, she implies something worse about everybody else's.

    There is, however, a better interpretation. A person can know exactly how good she is at something without supposing
    that this makes her more important than other people. An eminent surgeon may state plainly that she is the right
    person to perform an operation, and still wait her turn in a queue, or listen when a nurse questions the dose. The
    arrogant individual's error is frequently one of extension: he takes a real superiority in one field as grounds for
    deference in all.

    Understood in this way, modesty actually supports accuracy. Someone whose dignity does not depend on being the best
    can afford to notice when she is not, and to remember how much assistance she received.

    In conclusion, we should stop expecting talented people to pretend that they are ordinary at what they do. It is
    enough that they claim no privileges to which their talent is irrelevant.
  - >-
    Cities compete fiercely to host international sporting events, usually promising that the investment will pay for
    itself. In my view, the disadvantages outweigh the advantages for most hosts.

    One reason lies in the bidding process. Each candidate estimates the likely benefits, and the city with the most
    optimistic estimate tends to make the most extravagant offer. The winner is consequently the one most likely to have
    miscalculated. Costs then rise further because the opening date cannot be postponed. A contractor who is building an
    ordinary hospital can be told to wait, but one who is building a stadium for next summer can almost name his price.
    The income is also smaller than it seems. Organisers count all the money spent by spectators, yet local residents
    would have spent much of theirs in the city anyway, at restaurants or cinemas. Meanwhile, some regular tourists stay
    away to avoid the crowds. Only the difference is a real gain, and it lasts for a few weeks, whereas the arenas must
    be maintained for decades.

    Supporters respond that the event leaves behind railways and housing which politicians would otherwise never have
    completed. There is some truth in this. However, a line designed to connect the airport with a stadium is not
    necessarily the line that commuters need. If a project is worthwhile in itself, it would be cheaper to build it
    without a swimming complex attached.

    In conclusion, only cities which already possess most of the facilities should apply. Their citizens may well decide
    that a month of celebration is worth paying for, but it should be presented to them as an expense.
  - >-
    When readers disagree about a novel, it seems natural to settle the matter by asking the author. She made the book,
    after all, and ought to know what she put into it. I would nevertheless maintain that her interpretation, although
    valuable, is not final.

    The most obvious reason is that intentions can fail. A novelist may set out to create a charming hero and produce a
    bully. If the work meant whatever she intended, this could never happen, and there would be no difference between
    writing well and merely hoping to. Her later assurance that the character is charming tells us what she was
    attempting; whether she achieved it can be determined only from the pages.

    Furthermore, writers reveal things that they have never consciously considered. If every servant in a story is comic
    and every landowner is complex, the story expresses a view of society, even though its author may sincerely deny
    holding one. She is in fact badly placed to detect it, since the assumptions that shape our work most thoroughly are
    those that seem to us too obvious to notice.

    It does not follow that all readings are equally sound. An interpretation must account for the words, in the senses
    they could bear when they were written, and one that explains the whole plot is superior to one that seizes on a
    sentence and ignores the ending. Information about the author can help here, for instance by alerting us to irony.
    But once alerted, we should be able to find the irony in the text.

    In conclusion, the author should be heard as an unusually well-informed witness. Like any other witness, she may be
    contradicted by the evidence, even when she has supplied that evidence herself.
  - >-
    Economists and ordinary citizens rarely disagree so sharply as over whether sellers should be allowed to raise
    prices in an emergency. The former see a useful signal, the latter an exploitation of distress. I believe that each
    side is describing a different kind of shortage.

    The case for higher prices is stronger than it first appears. If a scarce product remains cheap, the earliest
    customers buy more than they need, and those who arrive later find nothing at any price. An increase discourages
    this hoarding. More importantly, it makes it worthwhile for distant suppliers to bear the expense of bringing goods
    into the affected area, and their arrival eventually forces the price down again. A legal ceiling may thus prolong
    the scarcity that it was meant to make bearable. However, this defence depends on the possibility of new supply.
    Where a community is completely cut off, no reward can increase the stock of drinking water. The price then merely
    decides who receives it, and it decides badly, because willingness to pay reflects wealth as well as need. A rich
    household may outbid a thirsty one in order to wash. The seller's windfall, meanwhile, is payment for no additional
    service. In these circumstances a fixed ration prevents hoarding just as effectively and distributes the hardship
    more justly.

    The practical question, therefore, is whether additional goods can arrive before people come to serious harm. If
    they can, the authorities should let prices rise and give money to those who cannot meet them. If they cannot,
    essentials should be rationed until the roads reopen. An unusual profit is defensible to the extent that it helps to
    end the emergency which produced it.
  - >-
    Many university courses require group projects for which every member receives the same grade. Teachers say that
    this prepares students for employment. Although I accept that cooperation should be taught, I disagree with this
    method of marking it.

    Firstly, a common grade places the burden on whoever cares most. A student who needs a high mark to keep her
    scholarship cannot credibly threaten to stop working, and a classmate who only wishes to pass knows this. He can
    safely wait until she does his section. As a result, one of them learns that colleagues are unreliable, and the
    other learns that this does not matter.

    Secondly, even a hardworking group is encouraged to divide the tasks in the least educational way. To obtain the
    best result, it will give the calculations to the member who is already good at statistics and the presentation to
    the one who already speaks well. This would be sensible in a company, where the product is the goal. At a
    university, however, it means that everyone avoids the skill which he most needs to practise. The comparison with
    employment is also inaccurate in another respect. Real teams have managers who can dismiss an idle member, and their
    members expect to need each other again. Students who are put together for a month have neither protection. Nor are
    colleagues in an office all promoted together merely because their project went well.

    In conclusion, I suggest that students should produce the work jointly but then be questioned individually on the
    whole of it. They would then have a reason to explain their sections to one another, which is the kind of
    cooperation that teachers wanted in the first place.
  - >-
    Public figures who change their opinions are routinely accused of weakness, while those who never do so are admired
    for their principles. I believe that consistency is a poor test of character unless we ask what exactly has remained
    consistent.

    It is highly improbable that anybody's first opinions were all correct. They were formed, by definition, when he
    knew less than he would later. A person who holds every one of them thirty years afterwards has therefore either
    been extraordinarily lucky or ceased to pay attention. Indeed, devotion to an aim may require the abandonment of a
    policy. Someone who supported a measure because he thought that it would help the poor, and who continues to support
    it after learning that it harms them, has been faithful mainly to his own reputation.

    Yet the public's suspicion is not foolish. We choose representatives according to what they say, and the choice is
    meaningless if their statements predict nothing. Besides, the opportunist also claims to have been persuaded by the
    facts.

    Fortunately, the two can often be distinguished. A person who has really been convinced can identify what convinced
    him, and is willing to admit that he once thought otherwise. Above all, his changes will sometimes be inconvenient,
    since evidence has no tendency to favour anybody's career. When a man's conversions invariably bring him into
    agreement with whoever can promote him, we may reasonably suspect that the arguments were not the cause.

    In conclusion, we should demand an explanation for a change of mind, and accept a good one. If we punish every
    reversal equally, we shall still have leaders who make mistakes, but they will be obliged to go on making them.
  - >-
    It is sometimes proposed that advertising aimed at young children should be prohibited. Companies answer that it is
    the responsibility of parents to refuse. Having considered both positions, I support a ban.

    The usual justification for advertising is that it informs customers, who understand that the seller is biased and
    make allowances for this. A child of five cannot make such allowances. When a favourite cartoon character recommends
    a cereal, she takes it as advice from a friend, because she has no idea that the friend has been paid. The condition
    which makes persuasion acceptable among adults is simply missing.

    As for parental responsibility, we should ask why a firm would spend money addressing people who have none. The only
    possible answer is that it expects them to put pressure on people who do. It is hardly consistent for a company to
    tell parents to say no while paying specialists to make saying no as exhausting as possible. If the product really
    has merits, these can be explained directly to the adult who will buy it.

    The most serious objection is that advertisements pay for children's programmes, and that some of these would
    disappear. I accept that this is a cost. However, the programmes are not truly free at present, since advertisers
    would withdraw unless they recovered their money from family shopping. Supporting them through subscriptions or
    public broadcasting would at least make the payment visible.

    In conclusion, commercial messages should be kept out of material designed for the youngest viewers. Teenagers are a
    different case, as they can understand a seller's motives and may be better served by lessons in recognising them.
  - >-
    Can we have obligations to people who do not yet exist? They have made no agreement with us and can do nothing for
    us in return, and some conclude that any concern we show them is optional. I disagree, although I think that our
    duty is narrower than is sometimes supposed.

    To begin with, the date of an injury does not affect responsibility for it. If I bury poison in a container that I
    know will leak after a century, the person who drinks the water is harmed by me just as surely as a neighbour would
    be. That I cannot name her is no defence; neither can someone who throws a stone into a crowd name his victim. Her
    inability to retaliate explains why I am tempted, but can scarcely justify my giving way.

    It is more difficult to maintain that we must make sacrifices to enrich our descendants. If knowledge continues to
    accumulate, they may be considerably wealthier than we are, and it would be perverse to deprive the present poor for
    their benefit. We are also bad at predicting their needs. An earlier age might have conscientiously saved lamp oil
    for us. These doubts, however, apply only to things that can be replaced. Greater wealth will allow future people to
    find another fuel, but it is unlikely to restore an extinct species or a drowned coast. Indeed, our ignorance of
    their preferences is an additional reason to avoid irreversible changes, since they will be unable to correct our
    guess.

    In conclusion, we do not owe posterity the largest possible fortune. We do owe it the same restraint that we owe to
    living strangers, particularly where the damage could never be undone.
  - >-
    Modern institutions place great faith in numerical targets, on the principle that what is not measured cannot be
    improved. While measurement is indispensable, I would argue that attaching rewards to a figure tends to destroy the
    information it contains.

    A statistic is normally chosen because it accompanies something that we value but cannot easily observe. Good
    schools, for instance, tend to have high pass rates. However, this relationship was established while nobody was
    trying particularly hard to produce the statistic itself. Once salaries depend upon it, staff will look for the
    cheapest means of raising it, and discouraging weak pupils from sitting the examination is much cheaper than
    teaching them. The rate improves, and those in charge now know less about the school than they did before. It is
    tempting to blame dishonest individuals, but the process does not require any. Time is limited, and every hour given
    to an unrecorded duty is an hour withheld from a recorded one. Employees who persist in doing the whole job will
    appear less effective than colleagues who do the visible part. Eventually the latter are promoted and write the next
    set of targets.

    Should we therefore simply trust professionals? That would be equally naive, for people are generous judges of their
    own work, and a persistent failure may become apparent only when somebody counts. The sensible course is to let an
    unusual figure trigger an inquiry, in which an experienced person goes to discover what lies behind it. Suspiciously
    good results should prompt a visit as readily as bad ones.

    In conclusion, organisations should use numbers to decide where to look. When they use them to avoid looking, they
    generally obtain the numbers they requested and little else.
  - >-
    According to a popular belief, a person's true character is revealed only in a crisis. I find this unconvincing,
    because I can see no reason why a few exceptional minutes should be considered truer than the years surrounding
    them.

    The belief does have some foundation. In comfortable circumstances, decency costs very little, so the generous and
    the merely agreeable behave alike. Only when there is not enough for everyone can we discover who is prepared to
    share. Hardship separates motives that prosperity allows to remain mixed.

    However, a sudden emergency tests many things besides morality. Whether someone freezes at the scene of an accident
    depends heavily on training and on physical reactions which he never chose. To call that response his real self is
    to assume that whatever we do without thinking is more authentic than what we do after reflection. Yet a person who
    has spent years learning to control a bad temper is surely expressed by the control at least as much as by the
    temper.

    Furthermore, some virtues cannot be displayed quickly. Patience and reliability consist in doing the same thing
    again when it has ceased to be interesting. A relative who rushes heroically to the hospital on the first night may
    be absent throughout the long recovery, when there is no excitement and nobody to be impressed. Ordinary life, in
    other words, also makes goodness costly, but it collects the payment in small instalments.

    In conclusion, a crisis supplies one piece of evidence, and its vividness leads us to overrate it. If I wished to
    know someone's character, I would prefer to observe how he behaves repeatedly, with time to think, towards people
    who cannot make him behave better.
  - >-
    Many of the world's languages are likely to disappear, and opinion is divided over whether anything should be done.
    Some regard the process as a natural result of people choosing a more useful means of communication. In my opinion,
    governments should help, but only where the speakers themselves wish to continue.

    The appeal to free choice is weaker than it looks. The usefulness of a language depends on how many others speak it,
    so every family that gives it up makes it less worthwhile for the remainder. Parents may all prefer that it should
    survive and yet each abandon it, expecting their neighbours to do the same. When schools and courts operate
    exclusively in another tongue, moreover, the state is already influencing the decision.

    Nor is it necessary to choose between heritage and opportunity. Children are quite capable of acquiring two
    languages, and the dominant one will reach them through work and entertainment in any case. Supporting the smaller
    language therefore takes little away, while allowing them to converse with their grandparents and understand songs
    whose effect would not survive translation.

    Nevertheless, a language cannot be conserved like a building, by paying specialists to look after it. It lives only
    if people use it to joke, quarrel and put their children to bed. Outsiders who treasure diversity have no right to
    assign that task to others, and translating official forms will achieve nothing if the community has lost interest.
    In that situation, careful recording is the most that should be attempted.

    To sum up, public policy should remove the penalties for speaking a minority language, above all in early education.
    We can then find out whether its speakers actually want to give it up.
  - >-
    In some countries, waiters receive most of their income from tips. Defenders of this system say that it encourages
    good service, but I believe that it should be replaced by proper wages included in the price.

    Firstly, the connection between tips and service is weak. Most customers leave a customary percentage of the bill,
    which means that a waiter earns more for carrying an expensive dish than a cheap one, although the effort is
    identical. He may also be punished for a slow kitchen, over which he has no control. If he wants to increase his
    income, his best strategy is to sell more wine and persuade people to leave quickly, and this is not what diners
    mean by good service. Secondly, the system transfers risk to the person who is least able to bear it. On a rainy
    evening when nobody comes, the employee has still given up his time, yet he goes home with almost nothing. Because
    he is paid afterwards and voluntarily, he must also tolerate insulting behaviour from guests who could withhold his
    earnings if he objected.

    One might ask why restaurants do not simply change, if tipping is so unsatisfactory. The difficulty is that
    customers compare the prices printed on menus. An owner who includes the full cost of labour will appear more
    expensive than her neighbour, even when the final payment is the same. For this reason, the reform needs to apply to
    all businesses at once.

    In conclusion, the law should require restaurants to pay a full wage. Some waiters in fashionable establishments
    might earn less, but the majority would be able to predict whether they can pay their rent.
  - >-
    It is often argued that punishment is justified solely by its results, and that the notion of deserving it is merely
    revenge under a respectable name. Although this position appears humane, I believe that a system which ignored
    desert would be more frightening than one which respected it.

    Suppose that deterrence were our only aim. What deters the public is the belief that offenders are caught, and this
    belief could be produced by convicting an innocent person, provided that the mistake remained secret. Similarly, a
    savage penalty for a trivial offence might eliminate that offence altogether. We reject both measures at once, and
    our reason is not a doubt about their effectiveness. It is that the individuals concerned have not done enough to be
    treated in that way.

    Rehabilitation, taken alone, is open to a similar objection. A treatment ends when the patient is cured, so a petty
    thief with an obstinate personality might be detained for life, while a murderer who was unlikely to offend again
    could go home immediately. The prisoner's release would depend on pleasing those who assess him, with no date on
    which he could claim to have paid.

    This is not to say that suffering should be inflicted for its own sake. Prisons are costly, and most of their
    inmates will become somebody's neighbours again. If two penalties are both proportionate, it would be senseless to
    choose the one that makes further crime more likely, merely because it feels more satisfying.

    Some will reply that nobody really deserves anything, since none of us chooses his upbringing. A brutal childhood
    may certainly reduce blame. But if we abandon responsibility altogether, society will still lock up those whom it
    fears; it will simply have lost its reason for waiting until they have done something. The disadvantaged, who are
    the most readily suspected, would be the first to suffer from this act of compassion.

    In conclusion, the two ideas answer different questions. The prevention of harm explains why we maintain a penal
    system, while desert determines whom it may touch and how far it may go.
  - >-
    As translation software improves, some people claim that learning a foreign language has become a waste of time. I
    agree that one traditional reason for studying has weakened, but I think that the others remain.

    It would be dishonest to deny what the technology has achieved. A tourist who only needs to read a menu or buy a
    ticket can now do better with a telephone than with two years of school lessons. Since many learners never progress
    beyond this level, schools can no longer justify their courses by referring to holidays.

    However, living among people is different from making purchases from them. At a family dinner, several speakers talk
    at once, and a joke must be answered immediately or not at all. Even a short delay turns the foreigner into someone
    for whom the conversation has to be stopped. In addition, the effort of learning carries a message of its own.
    Spending years on a language shows that one intends to stay and considers its speakers worth the trouble. A device
    cannot convey this, precisely because it is so easy to use.

    There is also the question of checking. Many languages force a speaker to choose between a respectful and a familiar
    form of address, where English does not. The software must guess, and it produces an equally fluent sentence whether
    it has guessed correctly or not. A user with no knowledge of the language will not even realise that a choice has
    been made for him.

    In conclusion, machines are likely to replace a slight acquaintance with several languages. For anyone who hopes to
    work, marry or settle abroad, learning one thoroughly is still an excellent investment.
  - >-
    To call an agreement a compromise is sometimes to praise it and sometimes to condemn it. Those who take the harsher
    view believe that a person of conviction should never settle for part of what is right. I would argue that
    conviction often requires exactly that.

    The essential point is that refusing an offer does not produce the ideal. It usually preserves the existing
    situation. A reformer who could have protected half of the people at risk, and who declines because the measure is
    incomplete, has kept his record pure at the expense of that half. Since they bear the consequences and he does not,
    we should hesitate to describe his stand as a sacrifice. Nor need he alter his beliefs in order to accept; he can
    say openly that the settlement is inadequate and resume his campaign the next day.

    It would be wrong, however, to assume that the middle position is always the reasonable one. If I claim my own coat
    and a thief claims it too, justice is not served by giving us a sleeve each. Moreover, anyone who is known always to
    divide the difference invites opponents to double their demands. Some willingness to walk away is necessary if
    bargaining is to remain honest.

    How, then, should we decide? I would ask whether the agreement leaves further progress possible. Accepting a smaller
    budget this year does not prevent us from requesting more next year. Giving up the right to speak, vote or organise
    is different, because it surrenders the means by which a bad bargain could be revised.

    In conclusion, principled people should generally accept partial gains, reserving their obstinacy for concessions
    that would prevent them from ever asking for the rest.
  - >-
    Young artists are frequently warned against imitation and told to find their own voice. The advice is well meant,
    but in my opinion it recommends the destination as though it were the route.

    First of all, a beginner who refuses to study models does not thereby escape influence. He has been absorbing songs,
    pictures and stories since infancy, and when he looks within himself, these are what he finds. Because he does not
    know where they came from, he mistakes them for inspiration. This is why untrained work, far from being wildly
    various, is so often alike. One needs to know what has been done even to recognise that one is repeating it. Copying
    also teaches something that admiration cannot. A finished masterpiece looks inevitable, and the spectator does not
    see the alternatives that were rejected. Only when a student attempts to reproduce it does she discover that a
    certain shadow is actually green, or that a moving scene contains no mention of emotion. Her errors show her
    precisely where her assumptions differ from the master's. Some of these differences she will correct; others she
    will find that she prefers, and these are the beginnings of a style. There is, admittedly, a danger of remaining a
    disciple for ever, particularly since competent imitation wins quick approval. The best protection is to imitate
    several masters who disagree. A pupil cannot be both as spare as one and as lavish as another, and so she is forced
    to make a decision that neither can make for her.

    In conclusion, imitation is a necessary stage in becoming original. Teachers should worry less about whether their
    students are copying and more about whether they are copying only one person.
  - >-
    Faced with rising housing costs, many voters demand that rents be frozen by law. I sympathise with them, but I
    believe that a permanent freeze helps today's tenants at the expense of tomorrow's.

    Rents are high in popular cities because more households wish to live there than there are homes. A legal limit does
    not change either of these numbers for the better. Landlords will still have to choose among many applicants, and
    since they cannot choose by price, they will select those with the safest jobs or the best connections. Some will
    sell their flats to owner-occupiers instead. The young newcomer may find that rents are affordable in theory but
    that nothing is available. Furthermore, a freeze discourages people from moving. A couple whose children have left
    will keep a large flat if a smaller one would cost them more, while a growing family remains in two rooms.
    Maintenance suffers too, because an owner with a waiting list gains nothing by replacing the boiler.

    Nevertheless, tenants do need some protection. Moving house is expensive and may mean changing a child's school, so
    a landlord can demand more from an existing tenant than the flat would fetch from a stranger. It is reasonable to
    prevent this by limiting sudden increases during a tenancy, while allowing the rent to be reset between tenancies.
    Such a rule provides security without making new construction unprofitable.

    In conclusion, moderate regulation can protect families from shocks, but it cannot fit more of them into the same
    buildings. A city that really wants lower rents must permit more homes to be built, even when current residents
    dislike the view.
  - >-
    Plastic packaging is widely regarded as an environmental evil, and some campaigners want supermarkets to be
    forbidden from using it. Although a great deal of it is unnecessary, I think that a complete ban would be a mistake.

    The first point to consider is what the packaging protects. Producing meat or vegetables requires land, water and
    fuel, usually far more than is needed to make the thin film around them. If removing that film causes more food to
    spoil, all those resources are wasted and the food must be grown again. The shopper sees the wrapper in her bin, but
    she does not see the produce thrown away behind the shop, and so she naturally misjudges which is the greater
    problem. Secondly, the alternatives have costs of their own. Glass is heavy to transport and must be melted at very
    high temperatures. A cotton bag is an improvement only if it is used a great many times. A law directed against one
    material would encourage shops to switch to others, whether or not the total damage was reduced.

    On the other hand, plastic has a special disadvantage, which is that it persists when it escapes into rivers and
    seas. This suggests concentrating on the items most likely to escape, such as bottles and snack containers used
    outdoors. A refundable deposit is particularly suitable, because even if the buyer drops the bottle, somebody else
    has a reason to pick it up.

    In conclusion, governments should prohibit purely decorative wrapping and place deposits on containers, while
    allowing plastic where it clearly extends the life of food.
  - >-
    Ambition and contentment are usually presented as rivals. It is said that satisfied people achieve nothing, and that
    those who wish to accomplish something must therefore remain dissatisfied. I believe that this reasoning confuses
    two different objects of dissatisfaction.

    A person may be dissatisfied with a piece of work, or she may be dissatisfied with herself. The first feeling is
    plainly necessary for improvement, since nobody revises a design in which she sees no fault. It is also limited,
    because it ends when the fault has been repaired. The second has no such conclusion. Someone who works in order to
    prove that she is not inferior will find that each promotion introduces her to a more impressive set of colleagues,
    among whom the original doubt returns.

    Defenders of restlessness may reply that this is exactly why it is so productive: the sufferer never stops. I
    concede that it can generate enormous effort. However, it also influences where the effort goes. A person who cannot
    bear to fail will choose problems that she already knows she can solve, conceal her ignorance from those who could
    instruct her, and treat talented assistants as threats. By contrast, someone whose life would remain acceptable
    after a defeat can afford to attempt something that will probably not succeed. Many important undertakings are of
    this kind.

    Nor is it true that we act only to relieve discomfort. A happy gardener does not stop planting, because the activity
    is part of what she is happy with.

    In conclusion, contentment may well reduce the desire to outrank other people, and some careers will be less
    spectacular as a result. It need not reduce the desire to do a thing properly, and it makes the necessary criticism
    much easier to hear.
  - >-
    Now that so much information is available online, some people consider public libraries an unnecessary expense. I
    disagree, and I would go so far as to say that the internet has created new reasons for keeping them.

    Firstly, the more services move online, the more serious it becomes to lack access. When job applications were made
    on paper, a person without a computer was at little disadvantage. Today he may be unable to apply at all. It might
    seem cheaper to give such people a device, but many of them also need somebody to explain the form, and a website
    cannot help a person whose difficulty is using websites.

    Secondly, being available is not the same as being free. Most recent books must still be purchased, and a small
    child can get through several picture books in a day. Few parents could buy so many, particularly as each is soon
    outgrown. Goods which are expensive to own and needed only briefly are exactly those that it makes sense to share.
    Borrowing also allows a reader to try something unfamiliar without losing money if she dislikes it.

    Critics observe that the number of loans has fallen in many places. This may justify having fewer shelves of
    encyclopaedias, but it does not show that the building is empty. A teenager who comes every evening because there is
    no quiet table at home may never borrow anything, and so she does not appear in that statistic.

    In conclusion, councils should adapt their libraries instead of closing them. Those who make the decision probably
    have their own books, computers and studies, and should be careful about assuming that a service is obsolete because
    they personally no longer need it.
  - >-
    Those who have done nothing wrong, we are often told, have nothing to fear from being watched. The statement assumes
    that guilt is the only reason for concealment and that the observer will always understand what he sees. Neither
    assumption survives examination.

    As regards the first, people hide many things that are entirely innocent. An employee may be considering another
    job, or a patient may be waiting for a diagnosis. Such facts give others power over us, regardless of whether they
    are shameful. We also need somewhere to entertain opinions before deciding whether we hold them. If every inquiry
    might later be treated as a commitment, prudent citizens will read only what they would be comfortable defending,
    and they will have lost a freedom without any law having forbidden its use.

    As regards the second, surveillance collects fragments, and fragments are easily misread. A novelist and a poisoner
    may consult the same books. Since serious criminals are rare, even a fairly accurate system applied to an entire
    population may accuse more innocent people than guilty ones. The blameless thus have a particular reason for
    concern, as they make up almost all of those exposed to error.

    Furthermore, records last longer than governments. I may trust the present authorities and obey the present laws,
    but I cannot know who will inherit the files, or which of my associations they will find objectionable.

    None of this implies that nobody should ever be investigated. Where there is specific evidence, a judge may properly
    authorise an intrusion. In conclusion, however, it is for the watcher to explain why he needs to look, and a
    citizen's preference for closed curtains should never count as that explanation.
  - >-
    Many developing countries pay to train doctors who then emigrate. It has been suggested that these graduates should
    be required to work at home for a number of years. I agree, provided that the obligation is limited and accepted in
    advance.

    The argument from fairness is straightforward. Medical education is extremely expensive, and where it is free, it is
    financed by taxpayers who are mostly poorer than the student will ever be. They contribute in the expectation of
    being treated. If the graduate leaves immediately, a poor country has in effect made a donation to the health
    service of a rich one, and the place in the medical school cannot be given again to someone who would have stayed.

    Opponents answer that people are not the property of their governments. This is correct, and it rules out
    confiscating passports. However, it does not rule out a contract. An applicant could be offered free tuition in
    return for five years of service, with the right to leave earlier by repaying the remaining cost. A foreign hospital
    that wanted her urgently could pay this sum, which would then finance her replacement.

    It should be recognised that such a scheme has weaknesses. It supplies mainly inexperienced doctors, who may depart
    just when they become capable of supervising others. Moreover, many leave because their clinics lack medicines or
    their salaries arrive late, and a ministry with a guaranteed supply of staff may feel less pressure to correct these
    failings. The contract should therefore lapse if the state does not keep its own side of it.

    In conclusion, a period of service is a reasonable return for a publicly funded degree, although only decent working
    conditions will keep doctors after it ends.
  - >-
    Good manners require us to thank people when we feel no gratitude and to greet warmly those whom we would prefer to
    avoid. For this reason, some regard politeness as a form of hypocrisy and believe that society would be healthier
    without it. I consider this a misunderstanding.

    Hypocrisy involves an attempt to deceive, and conventional courtesies deceive nobody. The stranger whom I address as
    dear at the top of a letter does not imagine that I love him. Both of us know the code, and what it communicates is
    that I intend to treat him as a person whose feelings count. That message can be perfectly true even when I dislike
    him. Indeed, it is most informative in that case.

    Moreover, the alternative would be less attractive than its advocates suppose. Our passing emotions are frequently
    caused by hunger or fatigue and have little to do with whoever is standing in front of us. To express them all would
    be to make others answer for our digestion. Nor would this liberty be equally shared. A manager could afford to be
    sincere with his assistant, whereas the assistant would have to remain as careful as before. A common standard of
    courtesy chiefly restrains those who could otherwise be rude without consequence.

    The critics do have a point when manners are used to suppress a complaint. If every mention of an injustice is
    dismissed as bad taste, etiquette is protecting the offender. A sound code must provide an acceptable way of saying
    unwelcome things.

    In conclusion, politeness is an honest undertaking about how we shall behave, and was never meant as a report of how
    we feel. It is fortunate that this is so, since we must cooperate with far more people than we can like.
  - >-
    Nowadays, people tend to replace broken appliances instead of repairing them. This is often blamed on laziness, but
    I believe that the causes are mainly economic, and that the solutions must be economic too.

    The first cause is that manufacturing has become efficient much faster than repair. A factory makes thousands of
    identical machines automatically, whereas each broken one has its own fault, which a skilled person must travel to
    inspect. When an hour of that person's time costs half as much as a new product, the customer who throws the old one
    away is only doing arithmetic. Campaigns that try to make her feel guilty will not alter the result.

    The second cause is that durability is invisible in the shop. A manufacturer can save money by gluing parts
    together, and buyers will notice the lower price immediately. They will discover that the case cannot be opened only
    several years later, when the guarantee has expired and the problem is no longer the company's concern.

    The most effective remedy, therefore, would be to extend compulsory guarantees. If producers had to pay for faults
    during the first seven or eight years, they would have their own reasons to use screws and to keep spare parts in
    stock. This is better than having officials dictate designs, because engineers know best where their products fail.
    Prices would probably rise somewhat, but the cost per year of use could fall. Reducing the tax on repair work would
    narrow the gap further.

    In conclusion, people discard goods because mending them is expensive and makers have little interest in changing
    this. Once a breakdown costs the manufacturer money, we can expect appliances that are easier to fix.
  - >-
    Time is said to be the only reliable critic: inferior works are forgotten, and those that remain must be great.
    There is much to be said for this view, but I believe that survival is better evidence of merit than disappearance
    is of its absence.

    The test works because the irrelevant advantages of a book gradually expire. On publication, it may be helped by a
    fashionable subject, an energetic publisher or the author's influential friends. A few centuries later, the friends
    are dead and the controversy needs a footnote. If readers with entirely different prejudices still find it
    absorbing, the likeliest explanation lies in the writing itself. Each generation has its blind spots, but they are
    not all in the same place.

    However, these successive verdicts are not wholly independent. A work which enters the school curriculum is
    reprinted, explained and alluded to, so that later readers have reasons to study it simply because earlier ones did.
    They also approach it with unusual patience. When a classic bores us, we blame ourselves and try again; when an
    unknown book does so, we blame the book. For this reason, I am more impressed by old works that people read
    voluntarily than by those that are merely assigned.

    More seriously, posterity can judge only what reaches it. A manuscript that was burned, or that was never printed
    because its author belonged to the wrong class, has not failed the examination. It was never entered for it.
    Obscurity then perpetuates itself, since nobody requests a title of which nobody has heard.

    There is also a kind of excellence that the test is unable to register. A satire may be so exactly fitted to one
    government that it helps to bring that government down, and thereby makes itself unintelligible. To count this as
    failure is to assume that all writing aims at permanence. Time favours works about love and death partly because
    those subjects require no introduction.

    In conclusion, a long reputation is a good reason to give a work our attention. It is no reason to assume that the
    selection is complete, or to stop searching among the things that were left out.
  - >-
    It is natural to suppose that the best person to teach a skill is whoever performs it best. Universities and sports
    clubs often make appointments on this basis. In my opinion, however, the assumption is unsafe, especially where
    beginners are concerned.

    The main reason is that mastery involves ceasing to notice what one is doing. Operations which once required
    separate decisions merge into a single movement, and this is what frees the expert's attention for higher matters.
    When she is asked to explain, she leaves out several steps, quite unaware that they are steps. The exceptionally
    gifted may be at a further disadvantage, since they never experienced the usual difficulties and have had no
    occasion to find a way around them.

    In addition, teaching calls for a kind of knowledge that performing does not. A mathematician needs to know a
    correct route to the answer. A teacher must also know the common incorrect routes, so that she can look at a wrong
    answer and infer which misunderstanding produced it. This ability comes from watching many people fail, an activity
    for which outstanding performers have generally had little time.

    The position changes, admittedly, with advanced students. They can fill in the missing steps for themselves, and
    what they lack is judgement about which problems deserve attention or what separates a competent performance from a
    memorable one. An ordinary instructor may be unable to perceive these distinctions, whereas a few remarks from a
    master can be decisive.

    In conclusion, a teacher must know the subject securely, but beyond that point brilliance matters mainly to pupils
    who are nearly experts themselves. Institutions should watch candidates teach a novice before assuming that their
    prizes qualify them to do so.
  - >-
    Should secondary schools begin later in the morning? Many adults dismiss the suggestion, saying that tired teenagers
    should simply go to bed earlier. I used to find this answer convincing, but I now believe that a later start is
    justified.

    The trouble with the traditional advice is that going to bed and falling asleep are different things. During
    adolescence, the body clock shifts, so that many students do not become sleepy until late in the evening. The time
    at which they must get up, however, is fixed by the school. Their sleep is therefore shortened from one end and
    cannot easily be extended at the other. Telephones certainly make matters worse, but removing them would not remove
    the biological change.

    One might expect that pupils would respond to an extra hour by staying up an hour longer. Some undoubtedly would.
    Yet if their bedtime is determined mainly by when they feel tired, most should gain at least part of the hour. A
    school could easily check this during a trial term before making the change permanent.

    Another objection is that young people must prepare for the timetable of working life. However, the body clock moves
    earlier again in adulthood, and there is no reason to think that people become better at lacking sleep through
    practice. The practical difficulties are more serious, particularly where the same buses serve several schools.
    These could be reduced by letting primary pupils, who tend to wake early anyway, take the first journey.

    In conclusion, I would move the start of lessons to about nine o'clock. The school would be paying for exactly the
    same number of teaching hours, but its students would be awake for more of them.
  - >-
    It is widely assumed that driverless cars will make urban life more pleasant. While I accept that they may
    eventually reduce collisions, I believe their drawbacks will outweigh their benefits, chiefly because they will fill
    our streets with more traffic.

    To begin with, the main limit on how much people drive is that driving is tedious. Few will tolerate two hours at
    the wheel each morning. If, however, those hours can be spent asleep or answering emails, a distant house with a
    large garden becomes an attractive prospect, and journeys will lengthen accordingly. Worse still, a car that needs
    no driver can travel with nobody in it. An owner facing expensive city parking will simply send the vehicle home and
    summon it at five, thereby turning two trips into four.

    Furthermore, driverless cars are likely to weaken public transport. The first passengers to abandon the bus will be
    those who can afford a door-to-door service. As their fares disappear, routes will be cut, leaving poorer residents
    with a thinner timetable on more crowded roads. Something similar occurred in my own city when ride-hailing apps
    arrived: within three years, the night bus I depended on had been withdrawn.

    Admittedly, automated vehicles can follow one another more closely and so use motorways more efficiently. Yet every
    motorway ends in ordinary streets, where cars must still wait for pedestrians and stop to unload. Widening a funnel
    at the top does not make it drain any faster.

    In conclusion, I do not regard driverless cars as a positive development for cities. Our fundamental problem is that
    a car takes up a great deal of room, and removing the driver makes it no smaller.
  - >-
    In recent years, a growing number of schools have allowed pupils to attend lessons from home. Although the
    flexibility is appealing, I am firmly of the view that this arrangement does most teenagers more harm than good.

    First and foremost, remote study presupposes the very skill that school exists to develop. To succeed alone in a
    bedroom, a pupil must plan the day, resist distraction and recognise when help is needed. Adults who work well from
    home generally acquired these habits over years of supervision. Expecting them of a fourteen-year-old is rather like
    offering swimming lessons only in the deep end. Moreover, the pupils most eager to stay at home are often those
    already drifting away from their studies, so the option attracts precisely the people it suits least.

    Secondly, teaching deteriorates when the audience is invisible. When I tutored a group in person, a row of frowns
    told me within seconds that an explanation had failed, and I would try another. Online, facing twelve switched-off
    cameras, I asked whether everyone understood, received silence, and moved on. I discovered the truth only when I
    marked the test three weeks later, by which time two further topics had been built on the misunderstanding.

    It is sometimes argued that home learning protects children who are bullied. As a temporary refuge, it may. As a
    policy, however, it removes the victim while leaving the bully in possession of the classroom, and it relieves the
    school of any pressure to act.

    To conclude, attending classes from home should be reserved for cases of real necessity. For the majority, the
    structure and scrutiny of a classroom are a large part of the education itself.
  - >-
    Few American institutions are defended as often, or on such shifting grounds, as the Electoral College. An
    examination of the three most common defenses reveals that the system fails on its own terms and ought to be
    replaced by a national popular vote.

    The first defense is that it reflects the wisdom of the founders. Yet Hamilton described electors as independent
    judges who would deliberate over the candidates. Today they are party loyalists, and many states forbid them by law
    to exercise any judgment whatsoever. Whatever the merits of the original design, we abandoned it two centuries ago;
    what remains is merely its arithmetic.

    The second is that it protects small states. If that were so, we would expect to find nominees campaigning in
    Vermont and North Dakota. Instead, we find them in Pennsylvania, the fifth most populous state in the nation. The
    reason is straightforward: when the winner takes all, a campaign invests wherever the result is in doubt. The system
    rewards closeness, and there is no principle of justice under which citizens deserve more influence because their
    neighbors happen to be evenly divided.

    The third is that it produces decisive outcomes. Consider, however, the election of 2020. One candidate led by seven
    million votes, yet a shift of some tens of thousands across three states would have produced a tie. A clear national
    verdict was thus converted into several narrow local ones, each an invitation to lawsuits and pressure on officials.

    In the final analysis, any departure from equal votes requires a compelling justification, and none of these
    supplies one. The president governs all Americans alike, and the Electoral College should give way to a method that
    counts them alike.
  - >-
    Whether mobile phones belong in schools is a matter of considerable debate. Some favour leaving the decision to
    individual teachers, whereas others support a ban throughout the day. This essay will argue that a complete ban is
    both fairer and easier to live with.

    On the one hand, the case for discretion is understandable. A phone can serve as a dictionary, a camera or a
    calculator, and it seems wasteful to lock such a tool away. In practice, however, discretion means that the rule is
    renegotiated every hour. If phones were permitted in geography, pupils will plead for them in history, and the least
    experienced teacher ends up fighting the most battles. My sister, in her first year of teaching, reckoned that she
    lost five minutes of each lesson in this way. Over a school year, that amounts to several weeks of instruction,
    which is a high price for a dictionary.

    On the other hand, a universal ban solves a problem that no pupil can solve alone. Many teenagers say they would
    like to check their phones less, but as long as the group chat is active, whoever abstains misses the joke, the
    invitation or the rumour about herself. Checking is therefore perfectly rational. Only when every device is locked
    away does it become safe to stop, since there is nothing to miss. This may explain why pupils who protest at such
    bans often admit to relief a term later.

    Naturally, exceptions must be made for medical needs, such as monitoring diabetes, but these are few and easily
    documented.

    In conclusion, I believe phones should be handed in at the school gate. One clear rule frees teachers from policing
    and pupils from one another's constant demands.
  - >-
    Some people contend that drivers should be prohibited from using mobile phones in any way, including hands-free
    calls. Although I share their concern for road safety, I disagree with a blanket ban, as it would be largely
    unenforceable and could prove counterproductive.

    The principal difficulty is detection. An officer can see a handset held against an ear, but cannot tell whether a
    motorist with moving lips is on a call, singing, or scolding a child in the back seat. Since people are deterred
    mainly by the likelihood of being caught, an invisible offence deters almost nobody. The only remedy would be to let
    the police stop drivers on a hunch and inspect their call records, a power that is unlikely to be applied evenly.

    In addition, we must consider what drivers would do instead. At present, the law offers a bargain: mount the device
    at eye level, operate it by voice, and you will be left alone. If that too becomes an offence, a visible cradle
    merely attracts suspicion, and the phone will migrate to the driver's lap. We would have exchanged a moderate
    distraction for a severe one. A colleague of mine, whose employer forbids all phone use in company vans, tells me
    that this is exactly where his workmates now keep theirs.

    This is not to suggest that hands-free conversation is harmless; it does slow reactions. However, traffic officers
    have limited hours, and those hours will save more lives if devoted to people who are typing or watching videos.

    In summary, governments should punish handheld phone use while driving severely and permit voice operation. A modest
    law that changes behaviour is preferable to an ambitious one that merely conceals it.
  - >-
    Do schools have the right to insist that students take part in an extracurricular activity? In my opinion, they do,
    and they should use it. I feel this way for two reasons, which I will explore in the following essay.

    First of all, activities teach a kind of cooperation that classes rarely can. In a classroom group project, the
    strongest student can quietly do everything, and the group dissolves after two weeks. In a choir or on a relay team,
    nobody can perform another person's part. My own experience is a compelling example of this. When I was required to
    join the school newspaper, I had to depend on a photographer who missed every deadline. I could neither replace him
    nor take the pictures myself, so I finally asked what was wrong and learned that he shared a camera with his
    brother. We changed the schedule. If I had been free to quit, I would have left in the first month and learned
    nothing about working with people.

    Secondly, a requirement protects students from pressure to do nothing but study. Where I grew up, many parents
    regarded any hour away from textbooks as an hour handed to a competitor. Even those who wanted their children to
    play music were afraid to be the only ones who allowed it. Once our school made Wednesday activities compulsory,
    that fear vanished, because every rival was losing the same two hours. Ironically, the obligation gave us the only
    free choice of our week.

    In conclusion, I strongly believe that extracurricular participation should be mandatory, provided that it is free
    and modest in length. It keeps students in a team long enough to learn from it, and it secures time that competition
    would otherwise swallow.
  - >-
    The question of whether student athletes should have to maintain minimum grades arises in nearly every school
    district. Critics call such rules harsh. I would argue, on the contrary, that a grade requirement protects athletes,
    above all the most talented ones.

    To begin with, consider the incentives that surround a gifted sixteen-year-old player. The coach needs victories,
    the town wants a championship, and the student understandably prefers applause to algebra. Everyone benefits from
    his playing now, while the cost of his neglected education arrives years later and falls on him alone. A grade
    requirement realigns these interests. The moment a failing mark can bench the star, his homework becomes the coach's
    problem. At my high school, the basketball staff organized morning tutoring within a month of the rule's adoption;
    the same players had been failing for years without anyone's thinking it urgent.

    Moreover, the rule is honest about the odds. Only a small percentage of high school athletes compete in college, and
    a tiny fraction of those ever earn a living from sport. Even the fortunate few must meet academic standards to
    accept a scholarship. It is surely kinder to encounter that barrier in tenth grade, when it costs three games and
    can be overcome, than in twelfth, when the transcript is beyond repair.

    Granted, some students stay in school only for sports, and excluding them permanently would be self-defeating. For
    this reason, the standard should be an attainable C average, reviewed every few weeks, with players continuing to
    practice in the meantime. The way back must always be in sight.

    Ultimately, a grade requirement for sports ensures that a school cannot enjoy a student's talent for four years and
    give him nothing lasting in return.
  - >-
    Many schools assign projects over the summer to keep students' minds active. While some maintain that teachers
    should design these assignments, I am convinced that students gain more by designing their own.

    The most important reason is that framing a question is a skill in its own right, and one that the school year
    seldom exercises. From September to June, students receive problems that have already been selected, trimmed and
    checked for solvability. Adult life offers no such service. For instance, when I set out one summer to discover why
    our local pond turned green, I spent two weeks simply realizing that the question was too large. Narrowing it to
    whether the water was greener near the golf course taught me more about science than any prepared laboratory
    exercise. Had a teacher handed me the narrower question, she would have done the most educational part herself.

    A further consideration is that a single assignment cannot fit a whole class. In term time, a teacher compensates by
    offering a hint to one student and a challenge to another. In July she is absent, so the same packet bores the
    strongest and strands the weakest. A self-designed project, by contrast, begins from what its author can already do.

    Opponents may object that some of these projects will fail. That is true, but summer is the cheapest possible time
    to fail, since no syllabus is waiting on the result. If teachers grade a candid account of what went wrong as
    generously as a polished success, students will have little reason to choose something trivially safe.

    Taking everything into account, summer projects should be designed by students. Having spent ten months answering
    other people's questions, they can profitably spend two learning to ask one.
  - >-
    When facing an important decision, some people rely on a single trusted mentor, while others consult widely.
    Personally, I believe that seeking several opinions is the wiser course, for two main reasons.

    Firstly, individual errors tend to offset one another. Any one adviser may be too hopeful or too cautious, and the
    difficulty is that a mistaken person sounds exactly as confident as a correct one. When my parents needed their roof
    repaired, the first builder declared that the entire structure had to be replaced. Knowing nothing about roofs, they
    had no means of judging this. The next three, visiting separately, each pointed to the same patch of damaged metal
    beside the chimney. My parents still knew nothing about roofs, but they could now recognize which opinion was the
    odd one out. In other words, comparison allows a non-expert to evaluate experts.

    Secondly, consulting several people keeps responsibility where it belongs. If I ask only my uncle which subject to
    study, I must either obey him or visibly reject his advice, and I may well choose accounting merely to avoid
    offending him. Should it turn out badly, I will blame him. When he is one voice among five, nobody expects to be
    followed, and I am obliged to weigh the reasons myself. Advisers, too, speak more frankly when they know that a
    young person's entire future does not rest on their words.

    It must be acknowledged that this approach takes time. Nevertheless, the effort can be matched to the stakes: a few
    afternoons is excessive for buying shoes, but trivial beside a four-year degree.

    To sum up, asking several people for advice exposes mistakes and leaves the final choice in our own hands. That is
    why I rarely stop at the first answer.
  - >-
    Conventional wisdom holds that the more people we consult, the better our decisions will be. Plausible as this
    sounds, I would contend that, in personal matters, gathering many opinions frequently leads us astray.

    The first problem is that pooled advice drifts towards the conventional. Acquaintances know little about our
    particular abilities, so they recommend what would suit the average person. They also know that they may be blamed
    for encouraging a risk that fails, but never for discouraging one that would have succeeded. When my aunt considered
    leaving a bank to open a bakery, nine of the ten people she asked told her to stay. The exception was a former
    manager who had actually read her figures and knew that she already had orders from six cafes. The nine were
    answering a general question about bakeries; only he was answering a question about hers.

    A second drawback is that good plans do not necessarily mix. One tutor may advise a candidate to master a few topics
    deeply, and another to cover everything lightly. Either strategy might succeed if followed consistently. The student
    who consults both, however, tends to switch whenever she feels anxious and obtains the benefit of neither, much as a
    traveller who takes alternate turnings from two correct routes will end up lost.

    To be sure, numbers are valuable where everyone has had the same experience, which is why a hundred hotel reviews
    are better than one. But a career or a marriage is not a hotel room, and no one else has stayed in ours.

    In conclusion, I disagree that asking several people is generally the best policy. One adviser who has taken the
    trouble to understand the case is worth more than a crowd who have not.
  - >-
    With crushing pressure and a surface hotter than any kitchen oven, Venus appears an unpromising destination, and
    some regard its exploration as a waste of public money. I take the opposite view, for both scientific and practical
    reasons.

    From a scientific perspective, Venus offers a comparison available nowhere else. Astronomers are now discovering
    rocky, Earth-sized planets around other stars and must decide which deserve years of costly telescope time. The
    difficulty is that, from such distances, Earth and Venus would look remarkably alike, being similar in size and
    mass. Until we know why one became habitable and the other did not, we cannot tell whether we are cataloguing
    gardens or furnaces. Those distant worlds will never be visited in our lifetime, whereas Venus can be reached in
    about four months.

    From a practical standpoint, the hostile conditions are less of an obstacle than they seem. Critics observe that
    landers survive only an hour or two. However, the value of a measurement does not depend on how long it takes; a
    blood test lasts a minute and may settle a diagnosis. A probe falling through the atmosphere can sample gases that
    record how much water the planet has lost, and transmit its findings before it is destroyed. No astronaut need be
    endangered.

    There remains the objection that the money would be better spent at home. I take this seriously, but a robotic
    mission costs roughly as much as a large football stadium, spread over a decade. Nor is the knowledge always remote:
    research into the chemistry of the Venusian atmosphere contributed to our understanding of how chlorine attacks
    ozone.

    On balance, therefore, exploring Venus is a worthy pursuit. It is difficult to understand any planet, including our
    own, from a sample of one.
  - >-
    Technology has made it possible for secondary students to follow lessons without leaving the house. Some educators
    view this with alarm. In my view, however, older students would benefit from attending classes from home for part of
    each week.

    One significant advantage is control over pace. A live explanation proceeds at a single speed, which is inevitably
    wrong for most of the room. A student who misses one step in a proof must either halt thirty classmates or sit
    through the remainder in confusion, and most choose confusion. With a recorded lesson, she can replay the difficult
    minute without embarrassment. I once watched an explanation of logarithms four times before it made sense; I would
    never have dared ask a teacher to repeat herself even twice.

    Equally important is the matter of sleep. Adolescents naturally fall asleep later than adults, yet bus timetables
    oblige many to rise at six. Schools have long acknowledged the problem but struggle to start later, because the same
    buses must go on to collect younger children. Learning from home sidesteps this obstacle entirely. A student with an
    hour's journey gains an hour's rest, without a minute of teaching being sacrificed.

    That said, certain things cannot be done through a screen, including laboratory work, team sport and the making of
    friends. This is a sound argument against abandoning the school building, but it hardly shows that students must be
    there for all five days. Indeed, if listening were done at home, time on campus could be devoted to the activities
    that require company. Those who lack a quiet room should remain free to use the library.

    In conclusion, I support allowing senior students to study from home on one or two days a week, so that each setting
    is used for what it does best.
  - >-
    It is sometimes proposed that teachers' salaries should depend on their pupils' examination results. While the wish
    to reward good teaching is understandable, I firmly believe that such schemes do more harm than good.

    To begin with, results are a poor measure of an individual teacher. A class's marks reflect family circumstances,
    private tutoring and the work of every previous instructor. Even when progress is measured instead of raw
    attainment, a group of twenty-five is so small that two or three troubled pupils can turn this year's star into next
    year's failure. A sensible teacher would respond by avoiding unpredictable classes, and so the children who most
    need experienced staff would become the least likely to get them.

    Furthermore, scores can be raised without raising learning. One can drop the untested chapters, or concentrate on
    pupils just below the pass mark while neglecting the rest. In Atlanta, where jobs and bonuses were tied to test
    targets, educators went so far as to erase and correct children's answers, and eleven were convicted in 2015. The
    worst consequence was that struggling pupils appeared to be doing well and therefore missed out on extra help.

    Admittedly, incentives can work where the problem is simply a lack of effort. Trials in rural India, where teacher
    absence was common, found that modest bonuses did improve learning. However, a large experiment in Nashville
    offering up to fifteen thousand dollars produced virtually no overall gain. The likeliest explanation is that those
    teachers were already trying, and money cannot tell a person how to explain fractions more clearly.

    In conclusion, I oppose linking pay to exam results wherever teachers are already turning up and working hard. The
    funds would be better spent on coaching, and on higher salaries for those willing to serve in difficult schools.
  - >-
    Do students learn more when they take notes by hand or on a laptop? Although typing is undeniably faster, I prefer
    handwritten notes, and I would advise most students to do the same. I feel this way for two reasons, which I will
    explore below.

    First of all, the slowness of a pen forces me to think. In my first semester of economics, I typed nearly every word
    the professor said and finished with ninety pages. When I opened them before the final, it was as though I were
    reading them for the first time; the words had passed from my ears to my fingers without stopping. The next term my
    laptop broke. Since I could write only a fraction of what I heard, I had to keep deciding what the main point was.
    Whenever I could not decide, I knew at once that I was lost, and I could ask while the professor was still in the
    room.

    Second, a notebook cannot do anything else. On a laptop, the lecture must compete with messages and shopping, and it
    tends to lose at precisely the moment the material becomes difficult. Nor is the damage confined to the owner. In
    one Canadian experiment, students who merely sat within view of a multitasking classmate's screen scored noticeably
    lower on a test of the lecture. I can believe this, having once followed an entire soccer match over someone's
    shoulder.

    Of course, typed notes are easier to search, and some students with disabilities depend on them, which is why I
    would not support a ban. For my part, I photograph my pages every Friday, which takes five minutes and gives me a
    backup. To sum up, I favor taking notes by hand. I leave class with less on the page, but considerably more in my
    head.
  - >-
    In recent years, a number of governments have made computer programming compulsory in primary schools. Although a
    brief introduction is worthwhile, I disagree that coding deserves a weekly place in the timetable at this age.

    The argument most often advanced is that children will need programming for their careers. Yet a seven-year-old will
    not enter the workforce for well over a decade, by which time the tools will have changed beyond recognition. My
    father spent many school hours memorising commands for a computer that was obsolete before he graduated, whereas the
    algebra he learned in the next room serves him still. Moreover, there is little penalty for starting late. Plenty of
    capable programmers wrote their first line at eighteen, but a child who cannot read fluently at eleven falls behind
    in every subject at once.

    A second claim is that coding teaches logical thinking in general. This deserves more respect, but it should be
    remembered that exactly the same was once said of Latin. When the psychologist Edward Thorndike investigated in the
    1920s, he found that the subjects pupils took made little difference to their gains in general reasoning. Practice
    chiefly improves the thing practised and its close relatives. If we want children to reason well about quantities or
    evidence, the direct route is more mathematics and science.

    That said, there is one persuasive reason for some exposure: children who never try programming may assume it is
    meant for somebody else, and this particularly affects girls and those without a computer at home. However, a
    two-week project led by a visiting specialist would achieve that aim better than six years of lessons from a class
    teacher who is one page ahead.

    In conclusion, primary pupils should be given a taste of coding, but compulsory study can safely wait until
    secondary school.
  - >-
    Some people cherish the long summer holiday, while others would divide it into several shorter breaks. This essay
    will consider both views before explaining why I favour a shorter summer.

    On the one hand, a break of ten or twelve weeks permits things that a fortnight does not. Teenagers can hold a
    proper job, migrant families can justify an expensive journey to see grandparents, and schools can carry out major
    repairs. There is also the practical matter of heat: in a building without air conditioning, lessons in late July
    may achieve very little.

    On the other hand, the long holiday is a very different experience depending on income. For one child it means camps
    and travel; for another it means three months in a flat while a parent works, without the free lunch that school
    provides. Researchers disagree about how far this widens gaps in attainment, but few teachers doubt that September
    is largely spent repeating June. Skills such as arithmetic and foreign vocabulary fade without use, just as an
    athlete loses more fitness in one long lay-off than in several short rests.

    In my view, the deciding consideration is that rest cannot be stored. Where I taught, the autumn term ran for
    sixteen weeks with scarcely a pause, and by late November both absences and quarrels had risen sharply. It was no
    comfort to anybody that they had been bored in August. Moving a fortnight into the autumn and another into late
    winter would place the recovery where the tiredness actually occurs, without adding a single teaching day.

    To conclude, I believe the summer holiday should be reduced to about seven weeks. That is long enough to visit
    relatives, mend a roof and avoid the worst heat, and the remainder would do more good elsewhere in the year.
  - >-
    Whether children should be sent to different schools according to ability at the age of ten or eleven remains a
    contentious issue. In my opinion, grouping pupils for particular subjects is reasonable, but separating them into
    different schools is not.

    The case for selection should not be dismissed. A teacher facing some pupils who are ready for algebra and others
    who cannot yet multiply will inevitably bore the former or lose the latter. Nevertheless, this justifies only
    separate mathematics lessons. It does not explain why the same children must be kept apart for history, music and
    lunch, particularly since a gifted writer may be quite ordinary with numbers. The principal drawback of early
    selection is that it bases a lasting decision on a temporary measurement. At ten, the oldest child in a class has
    lived roughly a tenth longer than the youngest, and studies in Germany have found that older pupils are indeed more
    likely to be placed in the academic track. A procedure that mistakes a birthday for talent is evidently making other
    errors too. Worse still, those errors conceal themselves: the rejected child is taught less, consequently knows less
    at sixteen, and thus appears to confirm the original verdict.

    Supporters reply that late developers can always transfer. In practice few do, because transferring means leaving
    one's friends and catching up on years of missed material. Within a single school, by contrast, promotion involves
    walking across a corridor. It is worth noting that Finland abandoned early selection in the 1970s, and later
    research found that children's earnings became less dependent on those of their fathers.

    In conclusion, I am opposed to selective schooling at this age. Since any judgement of a ten-year-old may prove
    wrong, we should choose the arrangement in which it is easiest to correct.
  - >-
    Last year, a phone that had cost me six hundred dollars became useless because of a part worth perhaps twenty. The
    battery was glued in, and the authorized repair was priced just high enough to make a new model seem sensible.
    Experiences like this one have persuaded me that manufacturers should be legally required to sell spare parts and
    publish repair manuals.

    First and foremost, the market is unlikely to solve this problem unaided. A shopper can compare cameras in the
    store, but she cannot see what a repair will cost three years later. By the time she finds out, she has only one
    supplier, and that supplier would rather sell her another phone. Competition cannot discipline a price that is
    invisible at the moment of choice.

    In addition, repair is the most effective way to reduce a phone's environmental cost. According to the
    manufacturers' own reports, around four fifths of a handset's lifetime emissions arise before it is first switched
    on. Recycling recovers some of the metal but none of the energy spent making the chips. Keeping a device for four
    years rather than two, however, halves the number that must be built.

    Critics contend that independent repairs are unsafe. Yet we allow any neighborhood mechanic to replace the brakes on
    a two-ton vehicle, and we make this safer by ensuring that he can obtain proper parts and instructions. Withholding
    them does not stop people from fixing phones; it merely ensures that they use counterfeit batteries and guesswork.
    It is true that a repairable design may be slightly thicker, but most owners immediately add a bulky case anyway.

    For these reasons, I support a legal right to repair. The life of an expensive machine should not be determined by
    its cheapest component.
  - >-
    Traffic congestion afflicts almost every major city. Some argue that the answer is to widen roads, whereas others
    would charge motorists for entering the centre at peak times. I am convinced that charging is the more effective
    solution.

    The difficulty with widening is that it attracts the very traffic it is meant to relieve. At any moment, many people
    are avoiding a road precisely because it is slow; once it becomes faster, they join it until it is slow again.
    Houston provides a striking illustration. Having spent billions expanding the Katy Freeway, the city saw rush-hour
    journey times climb steeply again within a few years.

    A charge, by contrast, need only deter a minority of trips, since a road that is jammed at full capacity flows quite
    freely at slightly less. When Stockholm introduced a trial charge in 2006, traffic across the boundary fell by about
    a fifth and queues shrank far more. Tellingly, the cars began to return when the trial ended, which suggests that
    the fee, rather than some coincidence, was responsible. Residents who had initially opposed the scheme went on to
    vote for keeping it.

    It is often objected that such charges penalise the poor. This concern has some force in the case of shift workers
    with no alternative, who should receive discounts. In most large cities, however, the poorest commuters are on the
    bus, sitting in a queue created by wealthier people's cars. They already pay for congestion with their time, and
    they stand to gain twice if the revenue is spent on more frequent services.

    In conclusion, cities with a workable public transport network should price their busiest roads instead of enlarging
    them. As long as scarce road space is given away, it will be rationed by waiting.
  - >-
    Thousands of patients die each year while awaiting a transplant. It has therefore been suggested that all adults
    should be treated as organ donors unless they have registered an objection. I largely agree with this proposal,
    although I doubt that it is sufficient on its own.

    The main argument in its favour is that the law must make some assumption about those who never express a wish, and
    it ought to make the one most likely to be correct. Surveys in many countries show that a large majority are willing
    to donate, yet far fewer sign a register, for the simple reason that healthy people dislike paperwork about death.
    Treating silence as refusal therefore misrepresents more people than treating it as consent. Furthermore, those with
    strong religious objections have every motive to record them, provided that doing so is easy and widely publicised.

    Opponents maintain that a gift which is presumed is no longer a gift, and that the state has no claim on our bodies.
    I take this seriously. Nevertheless, we already accept a similar principle when someone dies without a will: the law
    distributes the estate as most people would have wished, and anyone who prefers otherwise is free to say so.

    It would be naive, however, to expect legislation alone to end the shortage.

    Spain, the example most frequently cited, adopted presumed consent in 1979 and saw little improvement for a decade.
    Donations rose only after it placed trained coordinators in hospitals to identify possible donors and talk with
    grieving relatives. Since doctors rarely proceed against a family's wishes, that conversation is where most organs
    are gained or lost.

    To sum up, I support an opt-out system because it better reflects what most citizens want, but governments must also
    fund the staff who turn willingness into operations.
  - >-
    Do you agree or disagree that employers should be required to state the salary in job advertisements? Personally, I
    agree, because secrecy wastes time and allows unfair pay to follow people from job to job.

    To start with, applicants cannot make sensible decisions without knowing the most important fact about a position.
    My sister, a laboratory technician, once attended three interviews, using two days of leave and buying a train
    ticket, only to be offered less than she already earned. The company lost out as well, since four managers had spent
    hours assessing someone who could never have accepted. We would think it absurd if a landlord revealed the rent only
    after the third viewing.

    More importantly, when no figure is published, the negotiation usually begins with the candidate's expectations, and
    these are shaped by her previous wage. Someone who was underpaid at twenty-two will ask for too little at
    twenty-six, and again at thirty. Newcomers and those without friends in the profession are especially vulnerable, as
    they have nobody to ask. A published range attaches the price to the work rather than to the applicant's ignorance.

    Granted, employers have some legitimate worries. They may wish to pay more for an exceptional candidate, but a range
    allows for that, so long as it is not so wide as to be meaningless. They also fear that existing staff will see the
    advertisement and become resentful. However, if a difference in pay reflects skill or responsibility, it can be
    explained. If it cannot be explained, then the resentment is justified, and the fault hardly lies with the
    advertisement. In short, salaries should be disclosed by law. Every employer has settled on a budget before
    advertising, so we would only be asking it to print a number it already knows.
  - >-
    Faced with housing shortages, many local authorities permit construction on flood plains. While the land is
    temptingly flat and cheap, I believe that new housing in such areas should generally be prohibited.

    It might be argued that buyers are entitled to take their own risks. The trouble is that the party who chooses the
    risk is not the one who bears it. The developer sells within two years and departs, while the purchaser, who viewed
    the house on a dry afternoon, remains for thirty. Official terminology adds to the confusion. A "once in a century"
    flood sounds remote, yet it implies roughly a one in four chance over the life of a typical mortgage. When it
    arrives, taxpayers fund the rescue.

    Moreover, building on a flood plain endangers people who had no part in the decision. Such land functions like the
    overflow on a bath, holding water that the channel cannot carry. If it is paved and walled off, that water does not
    disappear; it travels downstream, faster and higher, to an older town that may previously have been safe. The Dutch,
    who can hardly be accused of lacking faith in engineering, acknowledged this after a quarter of a million people
    were evacuated in 1995. They subsequently moved dykes back to give their rivers more room.

    Admittedly, a ban would reduce the supply of land, and high rents cause real hardship. Authorities that forbid
    building by the river must therefore allow taller and denser building on higher ground, however unpopular this may
    be with existing residents. A house that cannot be insured or resold is not, in any useful sense, affordable.

    In conclusion, flood plains should be reserved for pasture, parks and playing fields, which can spend a week under
    water and be in use again the following month.
  - >-
    In many historic cities, flats that once housed residents are now let to tourists by the night. Although this
    development has brought certain advantages, I would argue that they are outweighed by the drawbacks, and that the
    letting of entire homes should be limited.

    There is no denying the benefits. Families who could not afford two hotel rooms can travel with a kitchen, and their
    spending reaches districts that visitors once ignored. For a pensioner with a spare bedroom, occasional guests may
    be the very thing that allows her to stay in her home. The picture changes, however, when whole flats are let all
    year round. If an owner can earn in eight nights what a nurse can pay in a month, the nurse will lose the contest
    every time, and old city centres cannot easily add buildings to compensate. Research in Barcelona found that rents
    rose appreciably more in the neighbourhoods with the most listings. The effects then spread beyond housing. Tourists
    do not enrol children or have shoes repaired, so the school and the cobbler close, which gives the remaining
    residents a further reason to leave. In my aunt's building in Lisbon, she is now the only person who would notice if
    a neighbour fell ill, and there is nobody who would notice if she did.

    Owners respond that they may do as they please with their property. Yet we have never allowed people to open a
    restaurant or a workshop in any flat they choose, and a dwelling with new guests every three days is a hotel in all
    but name. An annual cap of sixty or ninety nights would leave the occasional host untouched while making a permanent
    tenant the more profitable option. On balance, therefore, cities are right to restrict holiday lets, provided that
    they distinguish between sharing a home and removing one.
  - >-
    As life expectancy rises, many governments are increasing the pension age for all citizens alike. Some regard a
    single age as the only fair rule, while others believe that manual workers should be allowed to retire sooner. I
    side with the latter view.

    The first point to consider is that the extra years of life have not been shared equally. In England, men in the
    most deprived areas die nearly a decade earlier than those in the wealthiest, and the gap in years of good health is
    wider still. A bricklayer who starts at seventeen may contribute for fifty years and draw a pension for ten; a
    solicitor who starts at twenty-four may contribute for forty-three and draw one for twenty. A rule that looks
    identical for both thus treats them very differently.

    Secondly, postponing the pension does not make a worn body capable of work. My uncle laid floors until his knees
    failed at sixty-one. He was advised to retrain, but no office wanted a beginner of that age, and he spent the next
    five years on sickness benefit. The state saved very little. It simply paid him from a different budget and required
    him to prove repeatedly that he was unwell.

    Those who favour a uniform age point out, quite rightly, that arduous work is hard to define. Greece's list of
    qualifying occupations notoriously grew to include hairdressers and radio presenters.

    Fortunately, no list is necessary. If a full pension were available after forty-five years of contributions, it
    would automatically favour those who left school early, who are by and large the people doing the heaviest jobs.

    In conclusion, manual workers should be able to retire earlier, and the simplest way to achieve this is to count
    years worked instead of birthdays.
