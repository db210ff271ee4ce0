# Model-written text in one voice: sentences of formula, by the move that they make, and then reasoned essays.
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
