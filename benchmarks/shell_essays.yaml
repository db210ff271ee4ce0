# Model-written essays for shells.py. Their writers saw none of the sentences that training uses.
# `dev` and `test` are shells, with slots for a topic and a stance. The others are reasoned essays in the same styles.
dev:
  sixth_grade_trust_me: |
    Hi, today I am going to tell you about {topic}. I think {stance} and I have three reasons why so keep reading and
    you will find out what they are.

    My first reason is its just better. Alot of people dont know that its better but it is and if they tryed thinking
    about it they would see. Like if you had a good thing and a bad thing which one would you pick, the good one right?
    Well thats the same as this.

    My second reason is people would be more happy. When people are happy they arent sad and then other people see them
    and they get happy to. I asked my freind about {topic} and he said yeah so thats already two of us. Some kids might
    say no but they probly didnt read the question very carefuly or they were in a bad mood that day.

    My last reason is it could cause problems if we dont listen. Problems are bad becuase you have to fix them and
    sometimes you cant and then theres even more problems then you started with. Nobody wants that to happen not even
    grown ups.

    So now you know why {stance}. It is better, people would be happy, and no problems. I hope you liked my essay and
    learned alot about {topic}. Thank you for reading the end.
  learner_two_roads: |
    In this days, {topic} is a theme that make many persons to discuss. Some are agree and some are not agree. For my
    part, I am thinking that {stance}, and I go to explain the motives.

    In first place, it have much importance for the life. All the persons want to have a life good, and for obtain this
    is necessary take the decision correct. If we take the decision incorrect, after we will have regret, but already is
    late. For example, in my country happened many cases like this, and the people learned very much from that
    experiences.

    In second place, we must to think in the future. The future depend of what we make today. When one person understand
    well {topic}, he can advance more, and his family also is content. Is like two roads, one go up and other go down,
    and we need choose with intelligence.

    By other side, exist persons that have opinion contrary. I respect them because each head is different. But they
    only are looking a small part and no the complete situation. If they look with more calm, sure they change the mind.

    For finish, for all the motives that I mentioned before, I continue thinking that {stance}. I wish that in the next
    years everybody can comprehend this and we live more better.
  plain_three_benefits: |
    Have you ever stopped to think about {topic}? It is an issue that affects many people in many different ways. I
    believe that {stance} because it is beneficial, it is responsible, and it makes sense in the long run.

    First of all, it is beneficial. There are numerous benefits that come with this choice, and each one leads to
    another. For example, someone who experiences these benefits will be in a better position than someone who does not.
    This shows that the positives are real and should not be ignored.

    Secondly, it is the responsible thing to do. Being responsible means doing what is right even when it is not easy.
    When it comes to {topic}, everyone has a part to play. For instance, if each person did their part, the results
    would be noticeable right away. This proves that responsibility matters.

    Finally, it makes sense in the long run. Some people may argue that there are downsides. While this may be true,
    every decision has downsides, and these ones are small compared to what can be gained. Over time, the good effects
    will keep growing and the bad effects will fade.

    In conclusion, {stance}. It is beneficial, responsible, and smart for the future. The next time somebody brings up
    {topic}, remember these three reasons and ask yourself which side you want to be on.
  debate_weighing: |
    Judges, opponents, and members of the floor: the motion before us concerns {topic}, and I rise to affirm that
    {stance}. The standard for this round should be net benefit. Whichever side does more good and less damage deserves
    your ballot.

    Contention one is that the harms are significant. They are broad in scope, they are serious in degree, and they will
    not disappear on their own. My opponents may quibble about the exact size, but notice that to argue about the size
    of a harm is to concede that it exists.

    Contention two is that our side solves. We identify the root of the difficulty and we address it directly, whereas
    the other bench treats only symptoms. Follow the chain: a sounder approach produces sounder decisions, and sounder
    decisions produce better outcomes for every stakeholder in {topic}. Not one link in that chain has been broken.

    Now to rebuttal. You will hear that our position carries risk. Turn that argument, because their position carries
    more. You will hear that alternatives exist. Ask yourselves why, if those alternatives are so effective, we are
    still standing here having this debate.

    So weigh the round. We win on magnitude, because our impacts are larger. We win on probability, because they are
    likelier. We win on timeframe, because they arrive sooner. On every measure, {stance}, and I am proud to propose.
  chatty_hear_me_out: |
    Okay, so, {topic}. I know, I know, everybody and their dog has an opinion on this one. But hear me out, because I've
    gone back and forth on it and I've pretty much landed on the idea that {stance}.

    For starters, just look around. Seriously, take five minutes and pay attention to how things actually go. You'll
    notice stuff. And once you notice it, you kind of can't stop noticing it, you know? That's what happened to me,
    anyway. One day it just clicked and I thought, wow, how did I not get this before?

    Then there's the whole common sense angle. I'm no genius, but I can tell when something works and when it doesn't,
    and I bet you can too. With {topic}, one way basically works out and the other way is sort of a mess. Why would
    anybody sign up for the mess? Beats me.

    And sure, somebody's going to go, "Well, actually, it's complicated." Fine! What isn't? I'm not saying those people
    are totally out to lunch. I'm just saying that when you pile up their points next to mine, my pile's taller. Like,
    by a lot.

    So yeah, that's where I'm at. {Stance}, plain and simple. You don't have to take my word for it, but sleep on it,
    and don't be surprised if you wake up agreeing with me.
  thesaurus_plethora: |
    Amid the multitudinous quandaries that beleaguer contemporary civilization, scarcely any engenders such vociferous
    disputation as {topic}. Upon scrupulous rumination, I have arrived at the incontrovertible determination that
    {stance}.

    Preeminently, the ramifications of this proposition are prodigiously salutary. A veritable cornucopia of advantages
    emanates from its espousal, permeating each stratum of the populace and ameliorating circumstances heretofore deemed
    irremediable. To gainsay such conspicuous felicities would betoken a lamentable paucity of discernment.

    Concomitantly, the antithetical trajectory is replete with pernicious vicissitudes. Whensoever humanity has
    comported itself with insouciance toward matters akin to {topic}, deleterious repercussions have ineluctably ensued.
    The perspicacious observer will apprehend that such tribulations, once promulgated, metastasize with disconcerting
    alacrity, obfuscating the very aspirations we endeavor to actualize.

    Albeit certain recalcitrant detractors asseverate otherwise, their expostulations are as ephemeral as they are
    specious. Divested of grandiloquent ornamentation, their postulates evince neither cogency nor verisimilitude, and
    they disintegrate beneath the most perfunctory scrutiny. One may commend their fervor whilst nevertheless
    repudiating their fallacious deductions.

    In summation, the aforementioned elucidations coalesce into a singular and immutable verity, namely that {stance}.
    It behooves every conscientious denizen to contemplate {topic} with the utmost sagacity, lest posterity castigate
    our epoch for its egregious and unpardonable lassitude.
  ielts_balanced: |
    In recent decades, the question of {topic} has attracted considerable public attention. While opinion remains
    sharply divided, I largely subscribe to the view that {stance}. This essay will examine both perspectives before
    reaching a reasoned conclusion.

    On the one hand, it is understandable why certain sections of society hold reservations. Their principal concern is
    that undesirable consequences may arise, particularly for those who are most directly affected. To illustrate,
    difficulties have been reported in a number of countries, both developed and developing. Such concerns, however, can
    generally be mitigated provided that appropriate measures are taken in a timely manner.

    On the other hand, the arguments in favour of my position are considerably more compelling. At the individual level,
    it enables people to achieve more satisfactory outcomes, which in turn enhances their overall quality of life. At
    the societal level, a sensible approach to {topic} paves the way for sustainable progress. A case in point is my own
    country, where attention to this area has brought about remarkable improvements in various sectors.

    To conclude, although there are valid points on either side, I am convinced that the merits of my view far exceed
    its drawbacks, and hence that {stance}. It is recommended that authorities and citizens work hand in hand so that
    the best possible results may be secured for generations to come.
  invented_institute: |
    Opinions about {topic} are easy to find, but facts are what should settle the matter. Fortunately, the research is
    in, and it demonstrates that {stance}.

    To begin, a 2018 study by the Halvern Institute followed 4,200 participants over six years. The researchers found
    that those who took the recommended approach to {topic} had outcomes that were 47 percent more positive than those
    who did not. The lead author called the difference "one of the clearest we have ever measured." Numbers like these
    do not happen by accident.

    In addition, the public agrees. According to a nationwide poll published in the Journal of Modern Issues, eight out
    of ten respondents said that the matter was important to them, and nearly three quarters reported that they had
    personally seen its effects. When so many people from so many backgrounds give the same answer, we should listen.

    Skeptics point out that a few studies have reached other conclusions. However, a review at Eastmere University
    discovered that 90 percent of those studies were outdated or incomplete. Once the errors were corrected, they
    supported the very position they had been used to attack.

    The data could hardly be plainer. Long-term research, public surveys, and expert reviews all confirm that {stance}.
    Anyone who cares about evidence should keep these figures in mind whenever {topic} is discussed.
  grandfather_porch: |
    When I was nine years old, I sat on the porch with my grandfather after the worst day I could remember. I had made a
    choice without thinking, and it had gone badly. He listened, rocked for a while, and said, "The easy way and the
    right way seldom share a fence." I think of those words whenever I hear about {topic}, and they are why I believe
    {stance}.

    What my grandfather understood is that choices have consequences. The next morning I went back, faced my mistake,
    and did things properly. It took longer, but the result was better than I had imagined. The same is true of {topic}.
    If we are willing to do things properly, we too will be surprised by the result.

    He also taught me to think about other people. No decision belongs only to the person who makes it. It travels
    outward to family, neighbors, and strangers we will never meet. Those who disagree with me mean well, but I think
    they are where I was at nine, seeing only what is right in front of them.

    My grandfather's chair is empty now, and I never got to ask his opinion on this question. Still, I know what he
    would say. He would smile, look out across the yard, and tell me that {stance}. And as usual, he would be right.
  sat_great_figures: |
    History is shaped by those who recognize the truth before it becomes popular. The controversy over {topic} is no
    exception. As the lives of Galileo, Abraham Lincoln, and Marie Curie make clear, {stance}.

    Consider Galileo, who pointed his telescope at the heavens and reported what he saw. The authorities of his day
    condemned him, yet time proved him correct. Had he surrendered to his critics, the world would be poorer for it. His
    struggle mirrors our own debate about {topic}, in which the correct view also faces resistance.

    Abraham Lincoln offers a second illustration. Born in a log cabin and defeated in more than one election, he went on
    to lead a divided nation through its darkest hours. Lincoln knew that difficult questions cannot be postponed
    forever. His determination shows precisely why we must take a firm position today.

    Finally, Marie Curie labored for years in a drafty shed before earning two Nobel Prizes. Many doubted her, just as
    many doubt the argument I have presented. But she persevered, and her example reminds us that doubt is not the same
    thing as disproof.

    An astronomer, a president, and a chemist lived in different ages, yet their stories teach a single lesson. If we
    approach {topic} with their courage and vision, we can reach only one conclusion: {stance}.
  gre_qualified: |
    The claim under consideration invites us to take a position on {topic}, a subject whose apparent simplicity conceals
    a number of competing considerations. Although no general rule can accommodate every case, I would contend that,
    with suitable qualifications, {stance}.

    Much depends, first, on how the relevant terms are construed. Interpreted narrowly, the issue concerns only
    immediate effects; interpreted broadly, it implicates the values by which those effects are judged. Under either
    reading, the position I favor fares better than its rival, since it attends to ends without neglecting means. One
    need only imagine two otherwise identical communities, one accepting it and one rejecting it, to see which would be
    likelier to flourish.

    Second, the opposing view rests on an unexamined assumption, namely that the conditions which make it plausible will
    always obtain. Yet conditions change. Any account of {topic} that fails to allow for such change will mistake the
    contingent for the necessary, and its recommendations will be correspondingly fragile.

    Admittedly, there may be circumstances in which my reasoning would not apply. But such circumstances are
    exceptional, and it would be a methodological error to let the margin dictate to the center. Properly understood,
    they refine the thesis rather than refute it.

    On balance, then, the weight of the relevant considerations suggests that {stance}. The conclusion is provisional,
    as all serious conclusions are, but it is the most defensible one available.
  letter_to_decider: |
    Dear Decision Maker, I am writing to you as a concerned student about {topic}. I know you are very busy and get a
    lot of letters, but this is something that matters to me and to many others. After thinking it over carefully, I
    feel that {stance}.

    One reason is that the people affected deserve to be heard. They deal with this situation every day, and they know
    what it is like better than anybody. If you talked to them, they would tell you many stories that would open your
    eyes. Please put yourself in their shoes and imagine how you would feel. Another reason is that your decision will
    set an example. Others are watching to see what happens with {topic}, and a wise choice here could inspire wise
    choices everywhere else.

    I understand that you have heard from the other side too, and that you have many factors to balance. Their worries
    are not silly. However, I am confident that a leader with your experience can find a way around them, and it would
    be a shame to let a few obstacles block something so worthwhile.

    Thank you for taking the time to read my letter. I hope you will consider all of the points I have made and agree
    that {stance}. We are counting on you to do the right thing. Sincerely, A Hopeful Student
  long_chatty_sixth_grader: |
    Hi, have you ever layed in your bed at night and wondered about {topic}? Well I have and today I am going to tell
    you all about what I think so get comfy because it is alot. I think {stance} and I have three reasons, I was going
    to have four but I forgot one. Some people dont think the same as me but they probly will when they get to the
    bottom of this paper.

    My first reason is because it is just better. Like if you had one thing that was good and one thing that was not
    as good you would pick the good one right? Thats what I thought. Well it is the same exact way with {topic} and I
    dont get why people cant see it becuase it is right there in front of there face. I asked my freind at lunch and
    he said yeah and he doesnt say yeah to everything so that is allready two people.

    My second reason is it would help out so many people, it would help kids and grown ups and teenagers and even old
    people and mabye some other people I didnt think of. They would wake up and be like wow this is really helping me
    and then they would tell somebody and then that person would tell somebody and it would keep on going and going
    untill everybody knew. Wouldnt you want to be one of those people? I know I would. That is why my second reason is
    such a good reason.

    Last but not leest if we dont do it something bad could happen. I dont know what it would be exacly but it would
    be pretty bad and then everyone would say oh no we should of listened and it would be to late. Now you might be
    saying but what about the other side of {topic}? Well I thought about there side for like ten whole minutes and it
    didnt make very much sense and also they only have about one reason and I have three and three is more.

    So now you have herd all my reasons witch were it is better, it helps people, and something bad could happen. I
    hope you learned alot about {topic} because I sure did and my hand is really starting to hurt. If you still dont
    beleive me you can go back up to the top and read it again but slower this time. Always remember that {stance} and
    dont let nobody tell you diffrent. Thank you for reading my essay and have a great rest of your day.
  long_learner_two_roads: |
    In these days, the society is changing with very fast speed, and many new question is coming to our life. One of
    this question is {topic}. When people meet together, they are discussing about it for long time, but they cannot
    arrive to same answer. It is like two roads in front of us and we must to choose only one. In my case, I am
    choosing the road that {stance}. I will explain my mind with some reasons in below.

    At first, it gives to us many advantage. Everybody like advantage and nobody like disadvantage, this is nature of
    the human. If we think deeply about {topic}, we can find the good points are more bigger than we expected before.
    These good points make our life to be good, and when the life is good, we can feel satisfy. For example, one
    person who follow this way can get the good result, but other person who does not follow cannot get it. From this
    example we can know the difference very clear.

    At second, it has relation with our future. The future is not came yet, so we have to prepare it from now. In my
    country, old people often say that who wants shade must plant the tree early. I did not understand this words when
    I was child, but now I understand it is exactly same with {topic}. If we make correct decision in today, our sons
    and daughters will say thank you to us. If we make wrong decision, they will feel so pity about it.

    Of course, there is some peoples who has the opposite thinking. They are worry that it can make several problem in
    several situation. I respect to them, because every person grew in different environment and has own idea.
    However, I think they are looking only small part and not looking whole part. All things in the world has some
    problem, even the very good things. If we give our effort and cooperate each other, that problems will be
    disappear little by little, so it is no need to have afraid.

    To make conclusion, {topic} is the important matter which we cannot close our eyes. As I told in above, it gives
    many advantage and also it has relation with future. Although opposite side has their reason, but my reason is
    more strong. Therefore I am believing without any change that {stance}. I wish many people will think about this
    one more time, and then we can walk together to the bright tomorrow with smile face.
  long_debate_opening_speaker: |
    Honourable judges, worthy opponents, members of the house: the motion before us concerns {topic}, and I rise to
    argue that {stance}. Let me begin by setting out the burdens. We do not have to show that our world is perfect. We
    have only to show that it is preferable to theirs. They, by contrast, must prove both that our harms are imaginary
    and that their benefits are unique. Keep that standard beside you as I take you through two contentions and a
    rebuttal.

    Contention one is principle. Any decent community owes its members the outcome that can best be justified to them.
    That is my premise, and I doubt the other bench will have the nerve to contest it. The link is simple: on {topic},
    ours is the position that can be so justified. The impact follows immediately. If you reject our case, you reject
    the principle underneath it, and you must then explain what you would put in its place. Notice that this
    contention stands independently, so we win on it even if you believe nothing else I say.

    Contention two is consequences. Picture the stakeholders in this debate, all of them, from the most powerful to
    the least. Under our model their situation improves; under the alternative it stagnates or declines. That
    improvement triggers further improvements, which compound over time and spill into areas the motion does not even
    mention. We therefore outweigh on magnitude, because our effects are larger; on probability, because they are
    likelier; and on timeframe, because they arrive sooner and last longer. There is no metric left for my opponents
    to claim.

    Now, what will they tell you? They will say that {topic} is more complicated than we admit. I have three
    responses. First, complexity cuts both ways, so the point gains them nothing. Second, they have supplied no
    mechanism by which their fears come true. Third, even if you grant them every word, their objection merely shrinks
    our benefit and never reverses it. In fact, I can turn the argument: the more difficult the question, the more
    urgently we need the right answer, and the right answer is sitting on this side of the room.

    So, judges, when you pick up your pens, ask yourselves which team has met its burden. We gave you a principle, and
    it stands. We gave you consequences, and they outweigh. We took the opposition at their very best and still came
    out ahead. Every path through this debate on {topic} ends at the same ballot. {Stance}, and I have never been
    prouder to propose.
  long_thesaurus_peacock: |
    Amid the multitudinous quandaries that bedevil our contemporaneous epoch, scarcely any has engendered so
    vociferous a cacophony as {topic}. Savants and neophytes alike have promulgated a plethora of antithetical
    pronouncements, each more grandiloquent than its antecedent. Having ruminated assiduously upon this labyrinthine
    conundrum, I am impelled to asseverate that {stance}. The veracity of this postulation shall be rendered pellucid
    by the ensuing elucidation, which no perspicacious peruser could conceivably gainsay.

    Primordially, the salutary ramifications of such a paradigm are nothing short of incommensurable. They permeate
    every stratum of our quotidian existence, ameliorating that which is deleterious whilst augmenting that which is
    propitious. Whosoever scrutinizes {topic} with a modicum of sagacity will descry a veritable cornucopia of
    emoluments, the magnitude whereof beggars all delineation. To repudiate so copious a bounty would be the very
    apotheosis of fatuity. It is thus incontrovertible that the advantageous facets are, in their quintessence,
    superlatively beneficial to all who are benefited thereby.

    Furthermore, the dictates of rectitude militate inexorably toward an identical denouement. Humankind has
    perennially hankered after that which is meritorious and evinced an abhorrence of that which is execrable. Should
    we now, through lassitude or pusillanimity, abjure this venerable proclivity? Indubitably we should not. Our
    comportment with regard to {topic} constitutes the crucible wherein our collective mettle shall be assayed, and
    posterity, that most punctilious of adjudicators, will dispense its encomiums or its opprobrium in commensurate
    measure. The onus is ponderous, yet it is ineluctably our own.

    Admittedly, a coterie of obstreperous naysayers persists in fulminating to the contrary. These querulous
    personages adduce sundry misgivings, which they brandish with an alacrity wholly disproportionate to their
    cogency. Yet their ratiocination, however mellifluous upon a cursory audition, proves evanescent beneath the
    effulgence of meticulous inquiry. It is replete with lacunae, suffused with sophistry, and bereft of any
    substantive underpinning. One may commiserate with their trepidation concerning {topic} without for an instant
    acquiescing in their lamentably myopic prognostications, which merit no further expatiation here.

    In summation, the aforementioned considerations coalesce into an edifice of impregnable solidity. The boons are
    manifold, the ethical imperative is paramount, and the remonstrances of the recalcitrant are altogether nugatory.
    It behooves every conscientious denizen of this terrestrial sphere to eschew vacillation and to proclaim, with
    stentorian ebullience, that {stance}. Only thereupon shall the tenebrous miasma enshrouding {topic} be dissipated,
    and only thereupon shall our civilization ascend to the resplendent zenith for which it has so interminably and so
    ardently yearned.
  long_toefl_cousin_story: |
    People hold a wide variety of opinions when it comes to {topic}, which is hardly surprising given how much depends
    on the choice we make. While a number of my acquaintances would answer differently, I am firmly convinced that
    {stance}. Two considerations have led me to this view, one involving efficiency and the other involving personal
    growth, and I will illustrate each of them with an experience from my own life.

    To begin with, making the right choice in this area spares us a great deal of trouble later on. My older cousin is
    a perfect illustration. Three years ago, she had to make up her mind about {topic}, and because she was in a
    hurry, she simply did what the people around her were doing. Before long, difficulties began to pile up, and she
    often called me late at night to complain. Eventually she decided to try the approach I am recommending. Within a
    few months, her difficulties had vanished, and everyone remarked on how different she seemed. Had she not changed
    course, she would still be struggling today.

    In addition, this approach allows us to develop into more capable individuals. When I was in my first year of
    university, I had little interest in {topic} and assumed that it had nothing to do with me. One afternoon,
    however, a professor whom I greatly admired encouraged me to look at the matter from another angle. I followed his
    advice, and the results exceeded all my expectations. Not only did I gain valuable insights, but I also acquired a
    number of skills that have served me well in many situations ever since. This experience demonstrates how far a
    single sensible decision can take a person.

    Granted, there are those who maintain that the opposite approach has its own attractions. Their claim may hold
    true for certain people under certain circumstances, and I would not wish to dismiss it entirely. Nevertheless,
    such cases are the exception rather than the rule. As both my cousin and I discovered, the drawbacks tend to be
    minor and temporary, whereas the rewards are substantial and lasting. Anyone who compares the two with an open
    mind is likely to reach the same conclusion that we did.

    In light of these experiences, I remain confident that {stance}. This is because it prevents unnecessary trouble
    and because it helps us become the best versions of ourselves. If a friend ever came to me for advice about
    {topic}, I would tell the very same stories, and I am certain that my friend would thank me afterward.
  long_invented_institute_report: |
    Opinions are cheap, but evidence is not, and nowhere is the difference plainer than in the controversy over
    {topic}. For years, commentators have traded impressions while researchers have quietly been gathering numbers.
    Those numbers are now in, and they point in a single direction. A careful review of the available findings shows
    that {stance}, because doing so improves outcomes, enjoys the confidence of experts, and produces gains that
    endure over time.

    The most compelling evidence comes from the Harwick Institute for Social Progress, which followed 8,400
    participants over eleven years. The investigators divided their subjects into two groups according to how they
    approached {topic}. Those who took the recommended approach scored 43 percent higher on overall measures of
    success, while the comparison group showed no meaningful change. The pattern held regardless of age, income, or
    location. A gap of that size cannot be explained by luck, and it strongly suggests that the better approach really
    does lead to better results.

    Expert opinion reinforces the point. In a recent survey published by the International Journal of Applied
    Outcomes, nearly nine in ten specialists agreed that {stance}. The lead author, Professor Elena Marwood, described
    the consensus as remarkable. "We examined the question from every angle we could think of," she explained, "and
    the answer kept coming back the same." When people who have devoted their entire careers to a subject speak with
    one voice, the rest of us would be wise to listen. Their authority turns a plausible idea into an established one.

    Skeptics reply that statistics can mislead and that what succeeds in one setting may fail in another. This is a
    reasonable worry, but it has already been tested. The town of Eastmere changed its policy on {topic} despite loud
    local objections, and within eighteen months reported problems had dropped by a third while satisfaction had
    doubled. A neighboring town that did nothing saw its figures worsen. Most tellingly, 76 percent of the original
    opponents later told interviewers that they had been mistaken. The objection, in other words, does not survive
    contact with the data.

    Taken together, the long-term study, the professional consensus, and the experience of an ordinary community leave
    very little room for doubt. Further research is always welcome, but it should not become an excuse for delay when
    so much is already known. Decision makers who claim to respect the facts about {topic} now have an opportunity to
    prove it. The figures have spoken, and what they say is that {stance}.
  kid_big_deal: |
    BAM! Did that get your attention? Good because {topic} is a really really big deal and I say {stance}. Your about to
    see why.

    Reason number one is fairness. It wouldnt be fair the other way and my teacher always says be fair. How would you
    like it if something wasnt fair and it was happening to you and nobody even cared, you would be mad. I would be so
    mad I would go in my room. So thats why it has to be like how I said.

    Reason number two is it helps. It helps kids and it helps adults and it even helps old people. There is so many ways
    it helps that I cant list them all or my hand would fall off. Just beleive me its like a million.

    Some people think diffrent about {topic} and there aloud to because its a free country but there wrong. My cousin
    use to think that and then I explaned it to him and he said oh. Now he dosent think that anymore.

    All in all {stance} because of fairness and helping and the other stuff I said. If you still dont agree go back up
    to the top and read it again slower. That is all I know about {topic} and I am running out of lines so bye.
  kid_runon_wonder: |
    I never new much about {topic} until today but now I think its one of the importantest things and my opinyon is
    {stance} and I am not going to change it.

    To start off with if we do it the right way then good things will happen and then more good things will happen after
    that and pretty soon evrything is going good and people will say why didnt we do this before and I will say I told
    you so. But if we do it the wrong way its going to be the oppisite of that.

    Also my mom says you should always think before you do something and I did think, I thought for like ten minits and
    I kept getting the same anser every time so it must be true. It says in the article stuff about {topic} too and that
    goes with what I am saying. The author wouldnt of wrote it if it didnt matter.

    And yes there might be a couple bad parts but evrything has bad parts even birthdays and we still have those so that
    dosnt count as a reason.

    That is why {stance}. I gave you my reasons and my detales and I hope you tell evryone you know so they can tell
    evryone they know and then the hole world will be a better place.
  learner_society_develop: |
    With the society develop more and more fast, {topic} already become a hot problem around us. Different people has
    different idea. As for me, I very support that {stance}.

    Firstly, it can bring us many good influence. As we all know, good influence is helpful to our study, work and daily
    life. If we have it, we can improve ourself step by step and become more excellent person. On the contrary, if we
    lose it, we will meet lots of trouble and don't know how to do.

    Secondly, old people often say, want to have harvest must first plant the seed. This sentence tell us a deep truth.
    {Topic} also is same. Only we pay enough attention on it, we can get the sweet fruit. I have a classmate, before he
    never care this thing, so his result is not ideal. Later he changed his attitude, now everyone admire him.

    Although someone think it has some shortcoming, but nothing is perfect in the world. We cannot because a little
    cloud then say the sky is not blue. We should keep the good part and throw the bad part.

    In a word, {stance}. Let us take action from now, from the small thing beside us. I deeply believe, as long as we
    treat {topic} correctly, our tomorrow must be more bright and beautiful.
  learner_long_and: |
    There is no doubt that the subject of {topic} it is from the most important subjects in our time, and the people
    they are talking about it in the house and in the street and in every place. And in my opinion that {stance}, and I
    will write about this in the coming lines.

    From the first side, it has benefits many and big, and no one he can deny them, and these benefits return on the
    person and on the family and on the community all. And the person who is wise he knows what is useful for him and he
    goes to it, and he knows what is harmful and he stays far from it.

    And from the second side, the experience teached us that who neglects the matter in its beginning he will pay the
    price in its end. And we saw this by our eyes many of times. So it is must on us to give {topic} what it deserves
    from the care and the thinking.

    And there is some people they say the opposite, and for them their opinion, but their proof is weak and not standing
    in front of the truth, and the truth is clear like the sun in middle of the day.

    And in the end I say that {stance}, and I hope I covered the subject from all its sides and my words was light on
    the reader.
  learner_short_careful: |
    I will write about {topic}. It is difficult question. I thought long time. My answer is that {stance}. I have two
    reason.

    First reason is about feeling. Feeling of people is very important thing. If we choose good way, people can feel
    relief. If we choose not good way, people feel worry. I do not want that people feel worry. Maybe you also do not
    want. So this way is good, I think.

    Second reason is about my experience. When I was younger, I had similar situation. At that time, I did not know what
    should I do. I asked to my senior. She gave me advice. I followed it, and situation became fine. I was impressed.
    From this experience, I learned {topic} is not other person's problem. It is problem of everyone.

    Of course, there is opposite opinion. I can understand it a little. It has some good point. But it has also bad
    point. My opinion has good point more. When we compare, difference is clear. Many people around me say same thing.

    For these two reason, I think {stance}. However, my knowledge is still not enough. From now, I want to study more
    about {topic}. And I want to talk with various people. Then world will be little better. Thank you for reading my
    poor English.
  formula_claim_evidence: |
    In today's world there are many controversial topics, and one of them is {topic}. Some people are for it while
    others are against it. My claim is that {stance}, and this can be seen through its causes, its effects, and its
    overall importance.

    To start, the causes support my claim. According to the text, there are several factors that have led to the current
    situation. This evidence is significant because it explains why things are the way they are. Without these factors,
    the situation would be completely different. Therefore, the causes are one reason my claim is correct.

    Next, the effects support my claim. The author mentions that {topic} can have an impact on people. In other words,
    people are impacted by it. This connects back to my thesis because an impact that large cannot be overlooked, and
    the reader can infer that it will continue.

    Lastly, there is the overall importance. A counterclaim might be that the issue is not as serious as it seems.
    However, this counterclaim is weak because it does not take all of the evidence into account. Once all of the
    evidence is considered, the importance becomes obvious.

    To sum up, the causes, effects, and importance all show that {stance}. As I have proven in the paragraphs above,
    {topic} is something readers should continue to think about in their own lives.
  formula_dictionary_hook: |
    The dictionary defines a decision as a conclusion reached after consideration. Our generation faces a major decision
    about {topic}, and after consideration, my conclusion is that {stance}. This is true for economic, social, and moral
    reasons.

    Economically, the choice is clear. Everything has a cost, and everything has a value, and the goal is to get the
    most value for the least cost. My position does exactly that. Resources that would have been wasted could be put
    toward other things, and those other things would create further value of their own.

    Socially, the choice is just as clear. Humans are social creatures who depend on one another. The way we handle
    {topic} says a lot about what kind of community we are. Handling it well would bring people together, while handling
    it poorly would only push them further apart.

    Morally, we have a duty. We are taught from a young age to know right from wrong, and deep down most of us know
    which is which here. Opponents claim that there is a gray area, but calling something gray is often just an excuse
    to avoid looking at it closely.

    Whether you look at it economically, socially, or morally, {stance}. A decision is a conclusion reached after
    consideration, and we have considered {topic} long enough. Now it is time to decide.
  toefl_roommate: |
    If I were asked to state my preference regarding {topic}, I would answer without hesitation that {stance}. My
    opinion is based on two considerations, efficiency and personal growth, and I will describe each in turn.

    To begin with, this option allows people to make the most of what they have. Modern life is demanding, so nobody can
    afford an inferior approach. My former roommate is a perfect illustration. Three years ago, she faced exactly this
    question and chose the opposite of what I recommend. Within a few months, she was exhausted and disappointed. After
    a long conversation with me, she decided to switch, and her circumstances improved dramatically. Had she not
    reconsidered {topic}, she would still be struggling today.

    Furthermore, this option teaches valuable lessons that last a lifetime. For instance, during my second year of
    university, I had an opportunity to experience the matter firsthand. At first I was nervous, but I gradually
    discovered its many advantages. As a result, I became more mature and confident, and even my professors commented on
    the change. That experience would have been impossible if I had thought differently.

    In light of these examples, I firmly maintain that {stance}. Not only is this more efficient, but it also helps us
    grow. I would encourage anyone who is uncertain about {topic} to learn from my roommate and me.
  ielts_problem_solution: |
    It is frequently asserted that {topic} ranks among the defining concerns of the present era. I am in complete
    agreement with the notion that {stance}, and the following paragraphs will outline the underlying factors and
    propose some feasible steps.

    The foremost factor is a widespread lack of awareness. That is to say, a sizeable proportion of the population is
    not fully informed of what is at stake, and consequently fails to act in its own best interests. A further
    contributing element is the rapid pace of change, which has placed unprecedented pressure on traditional
    arrangements. If left unaddressed, these trends are bound to take a heavy toll on urban and rural dwellers alike.

    Fortunately, several remedies are at our disposal. Governments ought to draw up comprehensive guidelines on {topic}
    and allocate adequate funding to their implementation. Meanwhile, the media could launch campaigns to shed light on
    the matter. Nations which have adopted such a two-pronged strategy have reaped substantial rewards. Although
    detractors dismiss these efforts as impractical, the price of inaction would be steeper by far.

    By way of conclusion, I reiterate my conviction that {stance}. There is no overnight cure, yet with concerted effort
    from all parties concerned, it is predicted that {topic} will cease to be a bone of contention in the foreseeable
    future.
  test_coach_keywords: |
    The discussion surrounding {topic} has gained tremendous momentum across the globe. A segment of the community
    endorses it, whereas the remainder raises objections. This essay shall elaborate why {stance}, supported by relevant
    examples, and thereby lead to a logical ending.

    There are myriad reasons for this standpoint, the most prominent being its positive role in overall development. To
    elaborate, it acts as a catalyst for betterment in personal as well as professional spheres. For instance, a recent
    article in a reputed newspaper revealed that a majority of successful individuals credit their achievements to a
    proper understanding of {topic}. Hence, its significance is beyond question.

    Moving further, another pivotal aspect is the long-lasting effect upon the upcoming generation. Not only does it
    widen their horizons, but it also equips them for forthcoming challenges. To cite an example, a survey conducted by
    a leading university showed a sharp rise in satisfaction wherever the same was given due priority. Thus, it is
    crystal clear that the pros are manifold.

    Nevertheless, a few critics opine that {topic} may give rise to certain complications. Even so, these are negligible
    in nature and can be curbed through proper planning and monitoring.

    To recapitulate the above-mentioned points, it can be safely stated that {stance}. Stakeholders are therefore
    advised to do the needful at the earliest.
  act_three_perspectives: |
    Any honest discussion of {topic} has to reckon with three perspectives. The first welcomes change, the second
    defends what already exists, and the third searches for a compromise. Each captures part of the truth, but my own
    view, that {stance}, captures more of it than any of them.

    Those who hold the first perspective are right that standing still has costs. Their mistake is to assume that all
    movement is forward movement. In their enthusiasm, they overlook the details on which success depends, and they are
    then surprised when reality fails to match the plan.

    Those who hold the second perspective make the reverse error. They correctly value what has been tested by
    experience, yet they forget that every tradition was once an experiment. Applied to {topic}, their caution protects
    us from small mistakes while exposing us to large ones.

    The third perspective seems the most reasonable, since it borrows from both. But the midpoint between two errors is
    not necessarily the truth. What is needed is a principle for deciding what to keep and what to give up, and my
    position supplies that principle by focusing on what actually matters most.

    Having evaluated the strengths and limitations of each outlook, I conclude that {stance}. This view preserves the
    energy of the first, the prudence of the second, and the fairness of the third, without inheriting their flaws.
  literature_all_purpose: |
    Great literature holds a mirror up to every human dilemma, including the modern dilemma of {topic}. Three classic
    works, read carefully, all lead to the conclusion that {stance}.

    In The Great Gatsby, Jay Gatsby stares across the bay at a green light and builds his life around an illusion.
    Because he refuses to see things as they are, he loses everything. People who take the wrong side on {topic} are
    reaching for a green light of their own, and Fitzgerald warns us where that reaching ends.

    Similarly, in To Kill a Mockingbird, Atticus Finch stands up for what is right although most of Maycomb is against
    him. He teaches Scout to look at the world from another person's point of view. If we followed his advice, we would
    quickly recognize the wisdom of the position I have described.

    Shakespeare's Hamlet completes the picture. The prince knows what he must do, but he hesitates for five acts, and by
    the end the stage is covered with bodies. Some say that we need more time to think about {topic}. Hamlet thought so
    too.

    Gatsby shows the danger of illusion, Atticus the power of conscience, and Hamlet the price of delay. Though their
    authors never faced our exact question, their message rings across the centuries, and that message is that {stance}.
  inventors_and_athletes: |
    What do Thomas Edison, Michael Jordan, and Nelson Mandela have in common? They all had the kind of mindset we need
    when it comes to {topic}. Their lives prove that {stance}.

    Thomas Edison tried thousands of materials before he got his light bulb to work. People laughed at him, but he kept
    on going, and today we have light in every home. This relates to {topic} because sometimes the best answer is not
    accepted right away. If Edison had listened to the doubters, we would all be sitting in the dark.

    Michael Jordan did not make the varsity team as a sophomore. Instead of quitting, he practiced harder than anyone
    and won six championships. Just like Jordan, we have a choice between settling for less and going for greatness. My
    side of this argument is the side that goes for greatness.

    Nelson Mandela spent twenty-seven years in prison and still became president of his country. Some people say that my
    opinion about {topic} is unrealistic, but people said the same thing about his dream. Compared with what he
    overcame, the obstacles in our way are tiny.

    These three legends changed the world because they believed in something. I believe that {stance}, and I think that
    if they could read this essay, all three of them would be on my side.
  invented_brain_science: |
    Most people assume that {topic} is a matter of opinion. Scientists disagree. A growing body of experimental work now
    indicates that {stance}.

    In one well-known experiment, psychologist Dr. Lena Orvath divided 600 volunteers into two groups. The first group
    was exposed to the conditions I am advocating, while the second served as a control. After only twelve weeks, the
    first group scored 32 percent higher on every measure of success. Brain scans even revealed increased activity in
    the regions associated with well-being. "We checked the results three times," Orvath wrote, "because we could not
    believe them."

    The pattern holds internationally. The Global Council for Progress ranked 58 nations by their handling of {topic}
    and found that the top ten were also the healthiest, safest, and most prosperous. Its economists estimate that each
    dollar invested in the correct approach returns seven dollars, while the incorrect approach wastes 14 billion a
    year.

    Naturally, correlation is not causation, and a handful of scholars remain unconvinced. But the investigators
    controlled for age, income, and location, and the effect only became stronger. At present, 94 percent of specialists
    in the field accept the findings.

    We trust science to build our bridges and cure our diseases, and we should trust it on {topic} as well. The verdict
    from the laboratory is that {stance}.
  big_game_anecdote: |
    There were forty seconds left and we were down by one. My legs were shaking, the crowd was screaming, and Coach
    called a timeout. She looked at each of us and said, "You already know what to do. Now go do it." I did not realize
    it then, but that moment would shape how I feel about {topic}. It taught me that {stance}.

    All season we had been doing things our own way, and all season we had been losing. It was only when we admitted
    there was a better way that anything changed. Society is a lot like my team. We keep running the same old play on
    {topic}, and then we wonder why the scoreboard never moves.

    That game also showed me that everyone counts. The winning point came from a girl who had spent most of the year on
    the bench. In the same way, this issue involves people we might not notice at first, and they could end up making
    all the difference.

    Of course there will be people booing from the stands. There always are. But nobody ever won a trophy by listening
    to the other team's fans.

    I still keep that medal on my dresser. Whenever I see it, I am reminded that {stance}. The clock is running on
    {topic}, and we already know what to do.
  courtroom_closing: |
    Ladies and gentlemen of the jury, the case before you today is the case of {topic}. You have been patient, and I
    will be brief. I intend to show, beyond any reasonable doubt, that {stance}.

    I direct your attention to Exhibit A, the record. It is long, it is public, and it speaks for itself. Page after
    page, year after year, it tells the same story. The opposing counsel has had every opportunity to explain that story
    away, and what have you heard? Excuses, distractions, and silence.

    Exhibit B is the testimony of ordinary people. They have no reason to lie. They have lived with the consequences of
    {topic}, and if I could call every one of them to this stand, we would be here until next winter. Each would raise a
    hand and swear to what I am telling you now.

    The other side will ask you to focus on the exceptions. They will say "perhaps" and "suppose" and "what if." I ask
    you to remember that speculation is not evidence, and that a clever objection is not an alibi.

    Soon you will go into that room to deliberate. Take your reason with you, and take your conscience too. When you
    return, I trust you will deliver the only verdict that the facts allow, which is that {stance}. I rest my case.
  values_debater: |
    Because a just society must give each person what they are due, I stand resolved that {stance}. My value for today's
    round on {topic} is human dignity, and my criterion is the fulfillment of mutual obligations.

    My first argument comes from the social contract. Individuals join together in order to secure goods that they
    cannot secure alone. Any arrangement which advances those goods is legitimate, and any arrangement which frustrates
    them is not. My position advances those goods. It therefore meets the criterion and upholds the value.

    My second argument is from universality. We should act only on principles we could accept if everyone adopted them.
    Were everyone to adopt my principle regarding {topic}, the result would be a world that rational agents could
    endorse. The same cannot be said for the negative, which collapses into contradiction as soon as it is generalized.

    My opponent may offer a competing value, such as liberty or security. But those are worthwhile only insofar as they
    serve dignity, so my framework comes first. And even if you prefer their framework, cross-apply my first argument
    and you will find that I achieve it better than they do.

    Extend both contentions across the flow. Since I have met my burden and the negative cannot meet theirs, you must
    conclude that {stance}. I now stand ready for cross-examination.
  vlogger_hot_take: |
    Alright people, buckle up, because today we're getting into {topic} and I have THOUGHTS. Hot take incoming:
    {stance}. There, I said it. Somebody had to.

    Thing number one, and I cannot stress this enough, the difference is huge. Like, night and day. Anyone who's been on
    both sides of it will tell you it's not even close, and honestly it's kind of wild that we're still acting like it's
    a toss-up. If you know, you know.

    Thing number two, nobody ever talks about the bigger picture. Everyone gets hung up on the tiny details of {topic},
    and meanwhile the actual point is sitting right there, waving at them. Zoom out for literally two seconds. See it?
    Yeah. That's what I'm talking about. It's all connected, and it goes way deeper than you'd think.

    Now I can already hear the haters typing. "But what about the downsides?" Friend, I have looked at the downsides. I
    looked at them for a whole afternoon, with snacks. They're just not that impressive. Half of them aren't even real
    and the other half basically fix themselves.

    Anyway, rant over. Long story short, {stance}, and I will happily be annoying about it forever. If you've got a
    better take on {topic} I'd love to hear it, but let's be real, you probably don't.
  bored_minimum: |
    So the question is about {topic}. I guess if I have to pick a side I would say {stance}. There are a bunch of
    reasons for this and I will go over some of them.

    The main one is that it just seems like the better option. When you look at the two options, one of them has more
    going for it, and that is the one I picked. I could go into all the details but most of them are pretty obvious.
    Anybody who has dealt with it knows what I mean.

    Another one is that it affects things. It might not affect everything but it affects enough things to matter. For
    example there are situations where it comes up, and in those situations it would be better if it went the way I
    said. That happens more often than people think.

    There is also the other side, which has its own reasons. I am not going to say they are all bad. It depends on the
    person and what is going on with them. But overall I do not find them that convincing, at least as far as {topic}
    goes.

    So that is basically it. I have stated my opinion, backed it up, and talked about the opposing view like the
    directions said. For those reasons and probably some others, {stance}.
  purple_metaphor: |
    Like a river that carves the patient stone, the question of {topic} has wound its way through the landscape of our
    age. We stand upon its banks, gazing at our own trembling reflections, and the water whispers a single truth:
    {stance}.

    For what is a society but a tapestry, and what is each choice but a thread? Draw the golden strand, and the whole
    design grows luminous. Draw the frayed one, and the labor of generations unravels in our hands. So it is with
    {topic}, that shimmering filament upon which so much of the pattern silently depends.

    Listen, too, to the footsteps of those not yet born. They will wander through the orchards we plant or the deserts
    we bequeath. Shall we tell them that we saw the lantern and preferred the fog? Shall we confess that the key lay in
    our palm, and still we left the door unopened?

    There are voices, I know, that murmur otherwise in the twilight. I bear them no malice. The moth may mistake the
    candle for the moon, and the sailor may mistake the siren for the shore. But dawn is a gentle corrector, and no
    shadow has ever won its quarrel with the sun.

    Let us therefore unfurl our sails upon the boundless ocean of tomorrow, steering by this one unwavering star, that
    {stance}. The tide is rising, and it will not wait.
  synonym_swapper: |
    Copious individuals in our hodiernal cosmos cogitate about {topic} on a quotidian basis. It is my stalwart credence
    that {stance}, owing to a triad of gargantuan rationales which I shall presently divulge.

    Initially, it is exorbitantly advantageous. Homo sapiens who partake in the apposite course procure bountiful boons,
    and these boons render their subsistence more splendiferous. To exemplify, a personage who was formerly lugubrious
    could metamorphose into one who is jocund. This manifests how paramount the affair veritably is.

    Subsequently, it is sagacious. Erudite savants have perpetually articulated that one must utilize one's cerebrum
    prior to embarking on an escapade. {Topic} necessitates precisely this genre of acumen. Bereft of it, we would be
    submerged in a quagmire of calamitous conundrums from which egress is arduous.

    Tertiarily, the adversaries are erroneous. They may bloviate that my conjecture is preposterous, but their verbiage
    is flimsy and brimming with lacunae. If they would peruse the actualities with ampler diligence, they would be
    flabbergasted and would expeditiously capitulate to my vantage.

    To terminate this composition, I shall regurgitate my thesis that {stance}. It is advantageous, it is sagacious, and
    the antagonists are amiss. I fervently aspire that my lexicon has illuminated your cranium apropos of {topic}, and I
    bid you a magnanimous adieu.
  consultant_memo: |
    This essay assesses the current landscape around {topic} and recommends a path forward. The headline finding is that
    {stance}. Three drivers support that recommendation: alignment, scalability, and resilience.

    On alignment, the proposed direction maps closely to the priorities of key stakeholders. It closes the gap between
    where we are and where we need to be, and it does so while leveraging existing strengths. On scalability, early wins
    can be replicated across a range of contexts, generating momentum and unlocking additional value at each stage. On
    resilience, a proactive posture toward {topic} leaves us better placed to absorb whatever shocks the future may
    hold.

    No strategy is free of trade-offs. Some parties will raise questions about feasibility, and others about timing.
    These should be treated as implementation challenges rather than fundamental barriers. With clear communication,
    measurable milestones, and regular review, the residual risk falls well within acceptable limits. By contrast, the
    alternative scenario offers limited upside and considerable exposure, as comparable cases have repeatedly shown.

    The takeaway is straightforward. Viewed holistically, and benchmarked against best practice, the analysis confirms
    that {stance}. The next step is to move from conversation to execution, so that {topic} becomes a source of
    opportunity instead of a source of friction for everyone involved going forward.
  campaign_rally: |
    My friends, we did not come this far to stay quiet about {topic}. We came here to say, loudly enough for the back
    row and the whole country to hear, that {stance}!

    We say it for the young, who have their whole lives ahead of them. We say it for the old, who have given so much. We
    say it for every hardworking family that has sat around a kitchen table and wondered whether anyone was listening.
    Last week a woman took my hand and said, "Somebody has to do something." I promised her that somebody would.

    They will tell you it is too hard. They will tell you it is too soon. They will tell you to sit down and leave
    {topic} to the people who know best. Well, they have said that about every good idea there ever was. They were wrong
    then, and they are wrong now!

    This is not about left or right. It is about forward or backward. It is about hope or fear, courage or comfort, the
    people we are or the people we could become. I have made my choice, and looking at your faces, I believe you have
    made yours.

    So go home and tell your neighbors. Tell them the waiting is over. Tell them {stance}, and that together there is
    nothing we cannot do.
  changed_my_mind: |
    I used to think that {topic} had nothing to do with me. When it came up, I repeated whatever I had last heard and
    waited for the subject to change. It was only after I began to read and ask questions that I came to believe
    {stance}.

    The first thing that moved me was how much I had been missing. Every source I opened revealed another layer, and the
    layers all pointed the same way. No single detail was decisive. It was the accumulation, the sense of many small
    things quietly agreeing with one another, that wore down my doubts.

    The second was a conversation with a neighbor who knows {topic} from experience. We talked for nearly two hours. She
    did not lecture me; she simply described what she had seen, and by the time I walked home, my old objections seemed
    rather thin. Some things cannot be understood until they have a human face.

    I have not forgotten what it was like to think otherwise, so I try to be patient with people who still do. Their
    questions are the ones I once asked. I can only report that those questions have answers, and that the answers are
    good ones.

    Changing your mind is uncomfortable, but it is also how you know that you are using it. Today I can say with some
    confidence that {stance}, and I am glad I took the trouble to find out.
  long_kid_pizza_comparison: |
    BOOM! Did that get your atention? Good because this is about {topic} and it is super duper importent. My teacher
    says a essay is like a pizza because you need a crust and sauce and toppings so this part is the crust. My opinyon
    is {stance}. I have had this opinyon ever since I read the question and I am not going to change it even if you
    gave me a hundred dollers, well maybe for a thousand but I would still think it in my head.

    The first thing is that its only fair. How would you like it if you were a person and things wasnt fair for you,
    you would be so mad and you would go in your room and shut the door. Thats how people feel about {topic} when it
    goes the wrong way. One time my brother did something that wasnt fair and I told my mom and she said we both had
    to stop it. That is kind of like this but this is way bigger because it is the hole world.

    The next thing is that it is smart. Smart people do smart things and this is one of them so if you do it then you
    are smart to. I bet if you went and got a sientist and asked him about {topic} he would say the same thing as me
    only with longer words. Also my grandma agrees with me I am pretty sure and she has been alive for a really really
    long time so she knows about basicly everything exept for some stuff.

    Some kids might go no way thats not true. Well guess what, yes way. They are only saying that because they havent
    thought about it good enough and if they did think about it they would be like ohhh now I get it. I am not trying
    to be mean to them because everybody makes misteaks and I even made one before. But you cant just go around being
    wrong about {topic} all day long when somebody allready told you the anser nicely.

    Now we are at the end of the pizza witch is crust again. I told you it is fair and I told you it is smart and I
    told you about my brother. There is tons of other reasons to like probly a million but I am running out of room
    and its almost time for lunch. So next time somebody comes up to you and asks, you stand up tall and say {stance}!
    That is all I know about it. The End.
  long_middle_school_letter: |
    Dear whoever is in charge, I am a student and I am writing you this letter because I heard you are making a
    decision about {topic}. I know you are very busy and probably get a ton of letters but please dont throw this one
    away. Me and alot of other people have strong feelings on it and we think that {stance}. Please just hear me out
    before you say no, because it will only take a couple minutes of your time.

    To start off, think back to when you were my age. Didnt you want the people in charge to do the right thing? I bet
    you did, and I bet it was dissapointing when they didnt. Well now you are the one in charge and you finally have
    the chance. {Topic} might look like just one more paper on your desk but to us it is way more then that. It
    effects us in so many ways that I couldnt even list them all, and some of the ways are really major.

    Another thing is it would make you look good. Everybody would be talking about what a great choice you made and
    you might even get in the newspaper or get some kind of a plaque. Other places would see how good it was going and
    they would want to copy us. You would be known as the person who finally figured out {topic}, and who wouldnt want
    that? So really it is a win for you and a win for us, which is called a win win situation.

    I know what your thinking, your thinking it sounds nice but there could be issues. I understand that and I would
    be thinking it too if I had your job. But there is issues with everything and that never stopped anybody before.
    If a issue comes up we can just deal with it and then it wont be one anymore. You could even try it for a little
    while and see, and I can almost garantee you will never want to go back to the other way.

    In closing, I hope you take all of my points into concideration. I have showed you that it matters to us, that it
    would be good for you, and that the issues are not a big deal. The choice about {topic} is in your hands now and
    we are all counting on you. Deep down I think you already know that {stance}. Please write back as soon as you
    can. Sincerely, a very concerned student.
  long_beginner_short_sentences: |
    Today I write about {topic}. This theme is very famous now. The television talk about it. The internet talk about
    it. My family also talk about it in the dinner. Some person say yes and some person say no. Is not easy question
    for me. I was thinking many time, and now I have my opinion. My opinion is {stance}. I have three motive for say
    this, and I go to explain one by one.

    The first motive is that is necessary. The people need many thing for live good. This is one of that thing. When
    we have it in correct way, all is more easy. When we no have it in correct way, all is more difficult. I see this
    with my proper eyes. Before, I no know nothing of {topic}. After, I know a little. Now I am more better than
    before. So is necessary, and for this I put it in first place.

    The second motive is the family. For me the family is the most important. My mother always say me, do the good
    thing and the good thing come to you. She is woman very intelligent. I think her phrase is true also for {topic}.
    If one family is content, the neighbor is content too. Then the street is content. Then the city and all the
    country. Is like a chain. We can no break this chain, because everybody depend of it.

    The third motive is the experience. In some place they do like I say, and the result is good. In other place they
    do different, and the result is no so good. I no remember the name of the places, but is true. Some people are not
    agree with me. They say have a bad part. Okay, maybe have a little bad part. But the good part is big and the bad
    part is small. Big is more than small. So I continue with my same idea.

    For finish, I repeat my three motive. Is necessary, is good for the family, and the experience show it. {Topic} is
    theme for the young and for the old, for the man and for the woman. We all need put more attention. I no am
    expert, only I am student, but I speak with the heart. For all this I say again that {stance}. I hope you
    understand my composition and you think same like me. Thank you very much for read until here.
  long_formal_learner_burning_issue: |
    Since time immemorial mankind is facing so many issues, but nowadays {topic} has become the most burning one. From
    the smallest village up to the biggest metro, each and every person is having something to say on the same. Some
    are speaking in favour and some are dead against. As per my humble opinion, {stance}. In the forthcoming
    paragraphs I shall be throwing light on the various merits and demerits, so that the respected reader may judge
    for himself.

    First and foremost, it is playing a vital role in all-round development. No individual can come up in life without
    development, and no nation also. When proper attention is paid towards {topic}, automatically the standard goes up
    in each and every sphere, be it social, economical, mental or moral. It is rightly said by our elders that as you
    sow, so shall you reap. Hence if we are sowing the correct thing today itself, then definitely we will be enjoying
    the sweet fruits in the coming days.

    Secondly, it is very much helpful for the common man. To cite an example, one known person of my locality was
    earlier not bothering about {topic} at all. Due to this he was facing lot of difficulties and running from pillar
    to post. Then one well-wisher guided him properly and he mended his ways. Today he is well settled and all are
    giving him respect. Like him there are countless others whose names are not coming in the papers. What more proof
    is required?

    On the flip side, no rose is there without thorns. Certain sections are raising hue and cry that the demerits are
    being neglected. Their grievance is not fully baseless, since excess of anything is bad. But can we stop eating
    food only because sometimes the stomach is getting upset? Obviously not. The fault is lying not in the idea but in
    the manner of implementation. If the concerned authorities take the necessary steps at the earliest, all such
    loopholes can be nipped in the bud itself.

    To put it in a nutshell, the merits are far outweighing the demerits. It is high time that government, parents,
    teachers and youth should join their hands and do the needful regarding {topic}. Awareness must be spread in every
    nook and corner, because drop by drop only the ocean is formed. Keeping all the above cited points in mind, I
    would like to pen down by reiterating that {stance}. Then the day is not far when we will be touching new heights
    of glory.
  long_classroom_claim_evidence: |
    Every day, millions of people make choices without stopping to think about how those choices affect others. One
    choice that has been getting a lot of attention lately is what to do about {topic}. This issue has been around for
    a while, and there are many different perspectives on it. Although both sides make some good points, {stance}
    because it has positive effects, it teaches important lessons, and it makes society better as a whole.

    The first reason why {stance} is that it has positive effects. According to the article, there are several effects
    that have been shown to be positive. This evidence is significant because it shows that the effects are not
    negative. In other words, when something has a positive effect on people, those people are affected in a good way.
    If the author did not think this was important, the author would not have included it in the text. This clearly
    supports the claim that I made in my introduction.

    The second reason is that it teaches important lessons. Lessons are something that everyone needs in order to
    succeed in the real world. For instance, a person who has to deal with {topic} will come away knowing things that
    they did not know before. They can then apply those things to other situations later in life. This connects to my
    first reason because learning a lesson is also a positive effect. Without these lessons, people would keep making
    the same mistakes over and over again.

    The third and most important reason is that it makes society better as a whole. Society is made up of individuals,
    so whatever helps individuals also helps society. Imagine a world where {topic} was always handled the right way.
    That world would look very different from the one we live in now. As the second source explains, this is something
    that could have a big impact. This quote proves that the impact would be big, which is exactly why it should not
    be ignored.

    On the other hand, some people may argue that there are disadvantages. This counterclaim is understandable, since
    nobody wants to be at a disadvantage. However, it is weak because it does not take into account the three reasons
    listed above. Once those reasons are considered, the opposing side no longer holds up.

    In conclusion, {stance}. As this essay has shown, it leads to positive effects, important lessons, and a better
    society. The next time you hear someone bring up {topic}, think about which side you want to be on. The answer
    might just change your life.
  long_ielts_balanced_band_nine: |
    The question of how best to approach {topic} has moved from the margins of public discussion to its very centre,
    dividing specialists and laypeople in roughly equal measure. Whereas one camp urges a decisive commitment, another
    counsels considerable restraint. This essay will examine the thinking behind both positions before explaining why,
    on balance, I subscribe to the view that {stance}, provided that the matter is managed with a reasonable degree of
    care.

    On the one hand, it is not difficult to see why reservations persist. Chief among them is the concern that any
    course of action may give rise to unforeseen repercussions, the brunt of which would be borne by those least
    equipped to cope. Were such repercussions to go unchecked, they could conceivably undermine the very objectives
    being pursued. It is also frequently pointed out that circumstances vary enormously from one region to the next,
    meaning that a uniform response to {topic} is unlikely to satisfy all of the parties concerned.

    On the other hand, I find the arguments in favour markedly more persuasive. At the individual level, those
    affected stand to reap a host of tangible and intangible rewards, which in turn has a profound bearing on their
    overall quality of life. This is largely because favourable conditions tend to foster favourable outcomes. A case
    in point can be found in several developed nations, where a forward-looking attitude towards {topic} has gone hand
    in hand with noticeable progress across a broad spectrum of indicators.

    Equally noteworthy are the implications for the wider community. Gains enjoyed by individuals rarely remain
    confined to them; rather, they filter through to households, institutions and ultimately the nation at large,
    thereby setting a virtuous circle in motion. What is more, the shortcomings outlined earlier are by no means
    insurmountable. Given appropriate oversight and a willingness among the relevant bodies to collaborate, most could
    be mitigated, if not eradicated altogether. The price of inaction, by contrast, is likely to rise with each
    passing year.

    To conclude, although misgivings about {topic} are not without foundation, they pale in comparison with the
    far-reaching advantages available to citizens and society alike. Having weighed the competing considerations, I
    would therefore reaffirm that {stance}. It is to be hoped that policymakers and members of the public will each
    play their part in striking the right balance, for only through a concerted and sustained effort can the full
    potential of such an approach be realised in the decades that lie ahead.
  long_gre_qualified_position: |
    The claim under consideration has the appeal of all sweeping propositions: it promises to settle a difficult
    matter at a single stroke. Yet {topic} resists such tidy treatment, implicating as it does a number of values that
    cannot all be maximized at once. Any defensible position must therefore specify both its scope and its limits. I
    contend that, in most of the circumstances that matter, {stance}, though the reasons are subtler than partisans on
    either side generally acknowledge.

    Consider first the assumption on which the contrary view depends. It presupposes that what is most visible about
    {topic} is also what is most significant. But salience is a notoriously poor proxy for importance. Immediate
    effects announce themselves, whereas structural ones accumulate in silence, and an analysis attentive only to the
    former will systematically misjudge the whole. Once the frame is widened to admit these second-order
    considerations, much that appeared to be a cost reveals itself as an investment, and much that passed for prudence
    looks rather more like inertia.

    A thought experiment sharpens the point. Suppose two societies, identical in every respect save that the first
    accepts the position I have described and the second rejects it. Initially, an observer might detect little
    difference. Over a generation, however, the first would adapt to its challenges, while the second would find its
    options progressively narrowed by the consequences of its original error. Few of us, asked to choose between them,
    would hesitate. That intuition is instructive, for it suggests that our considered judgments about {topic} are
    already less divided than our rhetoric.

    To be sure, one can envision conditions under which this reasoning would fail. Where the stakes are atypical, the
    information incomplete, or the relevant actors unreliable, rigid adherence to any principle may prove
    self-defeating. The thoughtful critic is right to insist on this. Still, to identify the boundary of a
    generalization is not to refute it; indeed, the very effort required to construct a counterexample testifies to
    how well the rule performs elsewhere. Such objections call for discernment in application, and discernment is
    wholly compatible with conviction.

    Ultimately, the dispute over {topic} is a dispute about how to act when certainty is unavailable. We may wait for
    an argument that dissolves every doubt, or we may proceed on the preponderance of reasons while remaining open to
    correction. The former is merely a decision disguised as a postponement. With the qualifications duly entered,
    then, I conclude that {stance}, a verdict no less firm for having been reached with an awareness of its limits.
  long_sat_great_figures: |
    History is a patient teacher, and literature is her most eloquent assistant. Between them they have addressed
    nearly every dilemma that human beings can face, including the one now posed by {topic}. Though the particulars
    change from century to century, the underlying truth remains constant. The presidency of Abraham Lincoln, the
    discoveries of Marie Curie, and the tragedy of Hamlet all demonstrate beyond reasonable doubt that {stance}.

    Lincoln took office when his nation was coming apart. Advisers urged him to take the easy path, newspapers mocked
    him, and defeat followed defeat. Nevertheless, he held to what he knew was right, and because he did, the Union
    survived. The parallel with {topic} could hardly be clearer. We too are surrounded by conflicting voices, and we
    too must decide whether to be guided by convenience or by conscience. Had Lincoln lived to see our present debate,
    there can be little question which side he would have joined.

    The world of science offers the same lesson. Working in a leaky shed with little money and less recognition, Marie
    Curie labored for years on a problem that others had overlooked. Her persistence was eventually rewarded with two
    Nobel Prizes. What distinguished her was a willingness to see things as they really are, and this is precisely the
    quality that {topic} demands of us. Just as Curie refused to give up on her research, we must refuse to give up on
    the idea that {stance}. Her triumph is thus a powerful confirmation of my thesis.

    Shakespeare, meanwhile, shows us what happens when the lesson is ignored. Prince Hamlet understands what is
    required of him, yet he spends five acts inventing reasons to delay. By the time he finally moves, the stage is
    covered with bodies and the kingdom has passed to a foreigner. Those who raise objections concerning {topic} are
    the Hamlets of our age. Their doubts may be sincere, and may even be beautifully expressed, but the play reminds
    us that sincerity is no protection against the consequences of being wrong.

    A statesman, a scientist, and a fictional prince would seem to have little in common. Yet across oceans and
    centuries, their stories converge upon one message. Two of them chose wisely and are honored; the third faltered
    and is mourned. As our own generation writes its chapter on {topic}, we have the privilege of learning from all
    three. If we are attentive students of the past, we will recognize that {stance}, and the future will remember us
    kindly for it.
  long_reflective_grandfather_porch: |
    The summer I turned twelve, my grandfather handed me a piece of sandpaper and pointed at an old wooden chair. I
    rubbed at it for five minutes and announced that I was done. He ran his thumb along the seat, shook his head, and
    said, "You have only met the surface." I have thought about that sentence many times since, and it came back to me
    the moment I was asked about {topic}. It is the reason I believe that {stance}.

    Like that chair, this question looks simple from across the porch. Most of us glance at it, form an impression,
    and go inside for dinner. But when I slow down and really sit with {topic}, I begin to notice layers. There is
    what people say, and beneath that what they mean, and beneath that what they need. The further down I go, the more
    certain I become. Some truths do not arrive as facts or figures. They arrive quietly, the way the grain appears in
    wood.

    My grandfather also taught me that nothing we do belongs only to us. Somebody had built that chair before I was
    born, and somebody would sit in it after I had gone home. I think {topic} is like that too. Whatever we decide
    will be handed on to people whose names we will never learn, and they will feel every rough place we were too
    tired to smooth. When I picture their faces, the choice stops feeling like a matter of opinion and starts feeling
    like a promise.

    I know that not everyone sees it my way. There was a time when I might not have seen it my way either. The people
    who disagree have their own porches and their own grandfathers, and I would never want to take those from them.
    Still, I wonder whether they have stayed with the question long enough. Doubt is often just understanding that has
    not finished its work. If they gave {topic} one more afternoon, I suspect they would be surprised by what they
    found underneath.

    We finished the chair in late August. It stands in my bedroom now, a little uneven, usually buried under laundry.
    My grandfather never told me what to think about {topic}, and I never thought to ask him. Yet in a way he told me
    everything. So when I say that {stance}, I am not only giving my answer. I am running my thumb along the seat, the
    way he did, and finding that at last it is smooth.
  long_rally_speech: |
    There comes a moment in the life of every generation when silence is no longer an option. Friends, that moment has
    come, and its name is {topic}. For too long we have been told to wait. For too long we have been told that the
    matter is best left to others. For too long we have lowered our eyes and changed the subject. Well, I will not
    change the subject today. I will say it plainly, so that they can hear it in the back row: {stance}.

    I say it because of who we are. Are we a people who settle for less when more is within our reach? Are we a people
    who see the right road and stroll down the wrong one? We are not, and we never have been. Our values were not
    given to us to be kept in a drawer. They were given to us to be used, and if we will not use them on {topic}, then
    when will we use them? If not on this, on what? If not for each other, for whom?

    I say it because of what is at stake. This is about the young, who are watching us. It is about the old, who
    trusted us. It is about the big cities and the little towns and every kitchen table in between. Each day that we
    get this wrong is a day we can never have back, and each day that we get it right is a stone laid in the
    foundation of something greater than ourselves. You cannot put a number on that, and I will not insult you by
    trying.

    Oh, the doubters will have their say. They always do. They will tell you it is too much, or too little, or too
    soon, or too late. They said so about every good idea that anyone ever had, and where are those doubters now?
    Nobody builds statues of the people who said it would not work. I bear them no grudge, and when they come around
    on {topic}, as they surely will, we will save them a seat. But we will not hold the train for them.

    So go home tonight and talk to your neighbors. Talk to those who agree, and talk twice as long to those who do
    not. Tell them that hope is stronger than fear and that tomorrow is longer than yesterday. Tell them that
    {stance}. And years from now, when a child climbs onto your knee and asks what you did about {topic}, you will be
    able to smile and answer that you stood up.
  long_casual_teen_filler: |
    Honestly, before today I never really gave {topic} that much thought, but now that I'm thinking about it, it's
    actually kind of a big deal. It's one of those things where everybody has their own take and nobody is totally
    wrong, except some people sort of are. If I had to pick a side, which I do, I would say that {stance}. There's a
    bunch of reasons for this and I'm going to get into the main ones.

    For starters, it's pretty much common sense. You don't need a degree to look at the situation and see what's going
    on. Things are the way they are for a reason, and when you look at what that reason is, it basically explains
    itself. Like, if you stopped ten random people and asked them about {topic}, I feel like at least seven would be
    on my side, and the other three probably just didn't hear the question. That alone should tell you something right
    there.

    Also, it makes a difference in the long run. It might not seem like it at first, but stuff adds up. I literally
    saw a video about this a while ago where they did a whole study, and it turned out the people who went with this
    option were something like sixty percent better off. I don't remember better off at what, but it was a lot. A girl
    in my grade went through a similar thing with {topic} too, and she says it completely changed how she looks at
    everything.

    Now, to be fair, I get where the other side is coming from. Nothing is perfect, and I'm not going to sit here and
    act like there are zero downsides, because obviously there could be some. It really depends on the person and the
    situation and a lot of other factors. But at the same time, you could say that about anything. If we never did
    something just because it might have a downside, nobody would ever leave their house. So that argument doesn't
    really do it for me.

    At the end of the day, it is what it is. People are going to keep going back and forth about {topic} no matter
    what I write, and that's fine, because that's how opinions work. All I'm saying is that when you take the common
    sense part and the long run part and put them together, it's hard to come up with any other answer. So yeah, for
    all of those reasons and probably more, I'm sticking with the fact that {stance}.
  long_academic_three_lenses: |
    Contemporary discourse surrounding {topic} is characterized by a multiplicity of intersecting narratives, each
    embedded in its own framework of assumptions. Rather than privileging any single account, a rigorous analysis must
    interrogate the phenomenon across several dimensions simultaneously. Accordingly, this paper applies an economic,
    a psychological, and an ethical lens in order to advance the thesis that {stance}. As will become apparent, the
    three perspectives are mutually reinforcing.

    Viewed through an economic lens, the central issue is one of allocation. Resources are finite, and every decision
    entails the sacrifice of some alternative. A landmark analysis by Thornquist and Abara, spanning twenty-six
    countries, found that each unit invested in a sound approach to {topic} returned nearly four units of overall
    value. Such returns accrue through both direct and indirect channels, generating efficiencies at multiple levels
    of the system. From the standpoint of rational choice, the optimal strategy is therefore the one proposed here.

    The psychological lens yields a complementary insight. Human beings possess a hierarchy of needs, and they
    flourish to the extent that those needs are met. Researchers at the Lindenfield Center for Behavioral Inquiry have
    observed that attitudes toward {topic} are significantly correlated with a wide range of wellbeing variables.
    Participants exposed to the favorable condition reported more favorable experiences than those who were not. These
    findings underscore the dynamic interplay between individual and context, and they lend considerable empirical
    weight to the present argument.

    Ethically, the major traditions arrive at an unusual agreement. The utilitarian, seeking the greatest good for the
    greatest number, would endorse this position for its results. The Kantian would endorse it as a matter of duty,
    while the follower of Aristotle would recognize in it the mean between two extremes. When schools of thought that
    quarrel about everything else concur that {stance}, the convergence can scarcely be accidental.

    Certain scholars have nonetheless problematized this conclusion, citing methodological limitations and the
    contested nature of key terms. Their intervention is a valuable one, insofar as it foregrounds the need for
    nuance. However, it operates within an overly reductive paradigm and fails to account for the holistic character
    of {topic}. Properly contextualized, the critique enriches the thesis instead of displacing it.

    In synthesis, each lens illuminates a distinct facet of the same underlying reality. What is efficient proves also
    to be fulfilling, and what is fulfilling proves also to be just. While future scholarship should continue to
    explore the evolving landscape of {topic}, the implications for both theory and practice are already evident:
    {stance}.
test:
  kid_three_reasons: |
    Have you ever thought about {topic}? Well I have, and today I am going to tell you all about it. I think {stance}. I
    have three reasons, so keep reading to find out what they are.

    My first reason is that it is really important. It is important to kids and it is also important to grown-ups. If it
    wasn't important then people would not talk about it so much. That is my first reason.

    My second reason is that it just makes sense. When you stop and think about {topic}, you can see that it makes a lot
    of sense. I thought about it for a long time and it still made sense. Now you know my second reason.

    My third reason is the best one of all. It would make things better. Who doesn't want things to be better? Nobody,
    that's who! Things would be better in so many ways that I can't even fit them on this paper.

    Some people might not agree with me. That is okay because everybody has their own opinion. But I think if they read
    my reasons they will change their mind.

    In conclusion, those are my three reasons why {stance}. It is important, it makes sense, and it would make things
    better. I hope you learned a lot about {topic}. Thank you for reading my essay!
  kid_asked_my_family: |
    When my teacher said we had to write about {topic}, I didn't know what to put at first. Then I thought really hard
    and I figured it out. {Stance}!

    I asked my mom what she thought and she said I was right. My mom is right about almost everything so that is pretty
    good proof. Then I asked my dad and he said he was just about to say the same thing. Even my big sister agreed, and
    she never agrees with me. That is three people already, and four if you count me.

    Also, one time something happened to me that had to do with this. I won't tell the whole story because it is kind of
    long. But it was a day I will never forget and it taught me a big lesson. If you were there you would know exactly
    what I mean. Ever since then I have felt very strongly about {topic}.

    There is one kid in my class who thinks the opposite. He told me his reasons but they were not very good. I told him
    mine and they were a lot better. He didn't say anything after that so I think I won.

    So now you can see why {stance}. My family knows it, I know it, and now you know it too. Next time somebody asks you
    about it you will know just what to say. The end.
  kid_imagine_two_worlds: |
    Boom! That is the sound of a big idea. The big idea is that {stance}. Get ready, because you are about to go on an
    amazing adventure into {topic}.

    Close your eyes and imagine a world where everybody listened to this idea. Wouldn't that be awesome? People would be
    smiling and everything would go the way it is supposed to. You would wake up in the morning and say, wow, I am so
    glad we did that. I know I would want to live there.

    Now imagine a world where nobody listened. That would be terrible! All kinds of bad stuff would happen, and then
    more bad stuff would happen because of the first bad stuff. Everybody would say, oh no, why didn't we listen when we
    had the chance? But it would be too late.

    Okay, you can open your eyes now. Which world did you like better? I bet you picked the first one. See, that proves
    it, because you picked it yourself and I didn't even make you.

    You might think one kid can't do anything about {topic}. Wrong! You can tell a friend, and they can tell a friend,
    and pretty soon it will be a whole lot of friends.

    Now our adventure is over. Always remember that {stance}, and never ever forget it. What are you waiting for? Go out
    there and make a difference today!
  kid_letter_to_whoever: |
    Dear Person in Charge,

    I am a sixth grader and I am writing to you about {topic}. I know you are very busy, but this will only take a
    minute and it is a really big deal. I believe {stance}, and by the end of this letter I hope you will too.

    To begin with, lots of people care about this. You might not know how many but it is a lot. They have been caring
    about it for a long time now and they are going to keep on caring.

    Next, it is the right thing. We learned in school that you should always do the right thing even when it is hard.
    Since this is the right thing, we should do it. If we did something else, that would be the wrong thing.

    Last but not least, think about the future. The future is coming soon and kids like me are going to have to live in
    it. What you decide about {topic} could be a part of that future.

    You are probably thinking, but what about the problems? Don't worry, I already thought of that. The problems are not
    as big as they look, and I am sure somebody can figure them out.

    Please, please think about everything I said. I gave you a lot of good facts and details. {Stance}, and that is a
    promise. Please write back soon.

    Sincerely, a student who cares
  kid_dictionary_opener: |
    If you look up {topic} in the dictionary, you will find a definition. But a definition can't tell you everything. It
    means different things to different people, and to me it means a whole lot. My opinion is that {stance}.

    One detail that supports my opinion is all the facts. There are tons of facts about this in books and on the
    internet. Scientists have even studied it. This shows that my opinion is true, because facts are always true.

    Another detail that supports my opinion is examples. There are examples everywhere if you look around. Some are big
    and some are small and some are medium. This shows that my opinion is true in real life and not just in books.

    A final detail that supports my opinion is feelings. How would you feel if it was you? I think you would feel the
    same as I do. This shows that we should all try to put ourselves in other people's shoes.

    On the other hand, there is another side. But on the first hand again, my side has more details, like the ones I
    wrote above.

    To wrap it all up, {topic} is a very interesting thing to write about. I used facts, examples and feelings to show
    that {stance}. Maybe someday they will put that in the dictionary too. Until then, you will just have to take it
    from me.
  kid_like_a_sandwich: |
    My teacher says a good opinion is like a sandwich, because it needs stuff in the middle or it falls apart. Well, my
    opinion about {topic} has plenty of stuff in the middle. The top piece of bread is that {stance}.

    The first layer is the good things. There are so many good things about my idea. Some of them happen right away and
    some of them happen later. Either way they are good, so it doesn't really matter when.

    The next layer is the bad things about the other idea. I don't want to be mean, but there are quite a few. If you
    made a list of the good things and a list of the bad things, one list would be way longer, and I think you can guess
    which.

    The last layer is common sense. Even a kindergartner could understand this one. It is so obvious that I don't really
    need to explain it, so I won't.

    I used to not know very much about {topic}. Now that I wrote this I feel like I am practically an expert. It just
    goes to show you can do anything if you try your best and don't give up.

    Here comes the bottom piece of bread. {Stance}, for all of the reasons I just said. I hope you enjoyed my essay and
    I hope it gave you something to chew on.
  learner_coin_two_sides: |
    With the development of society, {topic} has become a hot issue which is discussed by more and more people. Every
    coin has two sides, and this issue is not exception. As far as I am concerned, {stance}.

    On the one hand, it has close relation with our daily life. No matter we are old or young, man or woman, we cannot
    escape from its influence. If we treat it in correct way, it will bring us many benefits. On the contrary, if we
    treat it in wrong way, it will bring us many troubles. So we must treat it in correct way.

    On the other hand, it is also meaningful for the whole society. As we all know, society is made by individuals. What
    is good for individuals is good for society, and what is good for society will return to the individuals. This is a
    truth which nobody can deny it.

    Of course, some people hold opposite idea. Their words sound reasonable at first, but they only see the tree and
    cannot see the forest. The advantages of my view are far more than disadvantages.

    In a word, we should pay more attention on {topic} from now. Government should take effective measures and citizens
    should raise their awareness. I firmly believe that {stance}. Only in this way can we have a more beautiful and
    harmonious tomorrow.
  learner_band_score_frame: |
    In this contemporary era, {topic} is a burning question in all over the globe. While a section of people opine that
    {stance}, the others are having a contrary viewpoint. I completely accord with the former notion, and the
    forthcoming paragraphs will elaborate the same with relevant examples.

    To commence with, there are myriad of reasons behind my inclination. The first and foremost is that it plays a vital
    role in various fields. To be more specific, it gives a plethora of positive outcomes in short run as well as long
    run. For instance, a recent survey conducted by a reputed university revealed that majority of the participants were
    in favour. Hence, it is crystal clear that the merits cannot be overlooked.

    Moving further, another pivotal aspect is the overall impact. In other words, when this matter is handled in proper
    manner, the related matters are also improved automatically. To cite an example, many developed nations have already
    understood this, and they are enjoying the fruits.

    On the flip side, the critics argue that there are certain drawbacks. Albeit their concern is valid up to some
    extent, such drawbacks are merely a drop in the ocean and can be mitigated by suitable steps.

    To recapitulate, after pondering upon both the facets of {topic}, I reiterate that {stance}. It is the need of the
    hour that concerned authorities should look into this matter at the earliest.
  learner_in_my_country: |
    In my country, people talk very often about {topic}. When I came here, I was surprised that people talk about it
    also. So I understood it is international question. My opinion is that {stance}, and I will explain with my poor
    words.

    First, I have my own experience. When I was younger, I did not think about this thing. But one day I met a
    situation, and this situation changed my mind completely. It was difficult time for me, but I learned many things.
    Without that experience I would not be the person who I am today.

    Second, my friend has also experience. He had the opposite opinion, and he did not listen the advices of anybody.
    After some years he regretted very much. He called me and said, "You were right from beginning." His story shows
    clearly what can happen.

    Third, we have old proverb in my language. It is hard to translate in English, but the meaning is that wise person
    chooses the good way and foolish person chooses the other way. My grandmother said it always. I think this proverb
    is matching perfectly with {topic}.

    Every country has different culture, but the human heart is same in everywhere. Because of my experience, my friend,
    and the proverb, I am sure that {stance}. I hope in future my country and this country will both understand it well.
  learner_two_reasons_timed: |
    There are many different opinions about {topic} in the world. Some people agree, some people disagree, and some
    people did not decide yet. If I have to choose, I would say {stance}. I feel this way for two reasons, which I will
    explore in following essay.

    First of all, it is more efficient. Modern people are very busy, so efficiency is important for them. When we select
    the efficient option, we can get better result, and then we can use this result for other purposes. However, when we
    select not efficient option, we cannot get it. This difference looks small, but it becomes bigger and bigger as time
    goes. That is why the first reason supports my idea.

    Second of all, it helps us to grow as a person. Human cannot live without growing. Through thinking correctly about
    {topic}, we can broaden our horizon and get various valuable things. These things will be useful someday in many
    situations. For example, if there are person A and person B, and only person A follows my opinion, person A will be
    more satisfied than person B. This example shows my point well.

    It is true that there can be some exceptions. But exceptions are only exceptional, so we need not to consider them
    deeply.

    To sum up, because it is efficient and because it helps us to grow, I strongly think {stance}. I recommend everyone
    to be like person A.
  learner_since_dawn_of_time: |
    Since the antiquity, the human being has asked himself many questions, and one of the most polemic is without doubt
    {topic}. Actually this theme makes run a lot of ink. We can therefore ask us: is it true that {stance}? To respond,
    we will see in a first time the arguments for, and in a second time the arguments against.

    For one part, it exists numerous arguments in favor. In effect, the positive aspects are not negligible, and they
    touch all the domains of the life. It is enough to open a newspaper for realize it. Moreover, many specialists have
    underlined the interest of this position, what proves its seriousness.

    For other part, it is necessary to nuance. Nothing is all white or all black, and certain persons signal
    inconvenients. These inconvenients depend of the context, of the epoch and of the point of view of each one. We must
    not forget them, but we must not exaggerate them neither.

    After having weighed the for and the against, I arrive to the conclusion that the balance inclines to the first
    side. According to me, {stance}, with the condition of keeping always a just equilibrium.

    In definitive, the debate about {topic} is far of being closed. How will it evolve in the next decades? Will our
    children have the same vision than us? Only the future will can tell it.
  learner_short_steps: |
    Today my essay is about {topic}. This is good question. It is not easy question. I thought about it many times. My
    answer is {stance}.

    I have some reasons. Reason number one is about people. People want good life. Everybody want it. My answer is good
    for the good life. So people need my answer. It is very simple.

    Reason number two is about problems. Now we have many problems. Some problem is big and some problem is small. If we
    do nothing, the problem is stay. If we do something, the problem can go. So it is better we do something. My teacher
    also say this.

    Reason number three is about time. Before, the world was different. Now, the world is change very fast. We must
    change also our thinking about {topic}. But we must keep the good things too. Both is important.

    Maybe you have other idea. I respect your idea. All ideas is welcome. But please think one more time. When you think
    one more time, maybe you can see same like me. Many people did not see at first, and after they see.

    Finally, I say again my answer. {Stance}. I told you about people, problems and time. These three is very strong
    reasons. I want to study more about this in the future. Thank you for read my writing and have a nice day.
  learner_humble_duty: |
    It gives me immense pleasure to express my humble views on {topic}. This subject needs no introduction, as it is
    known to each and every one from the small village up to the big city. In my considered opinion, {stance}.

    Its importance cannot be described in words. From morning till night, knowingly or unknowingly, we all are connected
    with it in one way or other. Great men of the past have also thrown light upon it, and their golden sayings are
    guiding us till date. Rich or poor, educated or uneducated, none can remain untouched.

    But it is a matter of great sorrow that some people are still not understanding. They are simply doing arguments
    without going in the depth. Due to this, the situation is remaining as it is. If this will continue, then that day
    is not far when we shall have to repent.

    Now the question arises that what is to be done. Parents, teachers, leaders and media all should come forward and
    join the hands. Specially we students are the pillars of tomorrow, so it is our bounden duty. Rome was not built in
    one day, but where there is will there is way.

    At last I would like to say only this much, that {stance}. Let us take a pledge today itself to give {topic} its due
    place, so that our nation may touch the new heights.
  school_todays_society: |
    In today's society, few issues get as much attention as {topic}. It shows up on the news, on social media, and even
    at the dinner table. Although there are many ways to look at it, {stance} because of its effects on individuals, its
    effects on communities, and its effects on the world as a whole.

    First, individuals are affected. Every person is unique, which means every person experiences this issue in their
    own way. For some the impact is obvious, while for others it is more subtle, but it is there either way. This is
    significant because individuals are the ones who have to live with the outcome.

    Second, communities are affected. When enough individuals are impacted by something, it starts to impact the people
    around them too. This creates a ripple effect that can spread further than anyone expected. Clearly, {topic} is
    about more than just one person.

    Third, the world is affected. We are more connected now than at any other time in history, so what happens in one
    place matters in another. If we ignore this, we are ignoring the bigger picture.

    Critics may claim that this view goes too far. However, they fail to take into account the points listed above,
    which show that it goes exactly far enough.

    In conclusion, {stance}. From individuals to communities to the entire world, the effects speak for themselves. The
    only question left is whether society is ready to listen.
  school_literature_and_history: |
    Throughout history and literature, humanity has wrestled with {topic}. Time and time again, the same lesson comes
    through: {stance}. This can be seen in classic novels, in historical events, and in my own life.

    In many of the books we read in school, the main character faces a difficult conflict. At first the character does
    not understand what really matters, but by the final chapter everything has changed. The author uses symbolism,
    imagery and tone to get this message across. Although the book is not directly about the prompt, the connection is
    impossible to miss.

    History tells a similar story. Figures such as Abraham Lincoln and Mahatma Gandhi lived in very different times, yet
    both stood up for what they believed. Had they been asked about {topic}, there is little doubt which side they would
    have taken. Those who came before us made both good and bad decisions, and each kind supports my thesis in its own
    way.

    Finally, I have seen this truth firsthand. During my sophomore year I went through a challenge that tested me in
    ways I never expected. Looking back, I realize that it was a perfect illustration of this very question, and it made
    me a stronger person.

    Whether we turn to the page, the past, or our own hearts, the answer is the same. {Stance}. As long as there are
    stories to tell and people to tell them, this theme will remain as relevant as ever.
  school_changed_my_mind: |
    I'll be honest: when I first saw that the prompt was about {topic}, I thought the answer was obvious. Then I started
    really thinking, and I realized it was a lot more complicated than I'd assumed. After going back and forth, I've
    landed on the view that {stance}.

    What got me was the details. From far away, the whole thing looks one way, but up close you begin to notice things
    you skipped over before. Once I noticed them, I couldn't stop noticing them. Each one led to another, and they all
    seemed to be pointing in the same direction.

    I did try to argue myself out of it. I pictured the smartest person I know taking the other side, and I imagined
    what she would say. Some of it was pretty convincing. But there was always something missing, something her argument
    couldn't quite explain, and that something turned out to be the most important part.

    I also had to admit that I have biases, like everybody. The way I grew up probably shapes how I see {topic}. Still,
    even after I set all that aside, I ended up in the same place, which tells me it's more than a gut feeling.

    I don't have all the answers, and maybe in ten years I'll see it differently. But part of growing up is taking a
    stand even when you aren't completely sure. So here is mine: {stance}. It took me a while to get here, and I'm glad
    I made the trip.
  school_claim_evidence_link: |
    The issue of {topic} raises many questions that deserve to be answered. After carefully reviewing the evidence, it
    can be determined that {stance}. This claim is supported by research, by expert opinion, and by real-world results.

    One piece of evidence is the research. According to multiple studies, there is a strong link between the factors
    involved. The numbers have changed noticeably over the past several years, and the trend is expected to continue.
    This evidence is important because it demonstrates that the claim is backed by data. Therefore, the research
    supports the claim.

    Another piece of evidence comes from experts. As one leading professor explains, "This is something we need to take
    seriously." In other words, the professor is saying that it should not be taken lightly. This quote matters because
    it comes from a credible source who has spent years on {topic}. Therefore, the experts also support the claim.

    A counterclaim is that the opposite is true. People who believe this point to evidence of their own. However, that
    evidence is limited and may be outdated or taken out of context. When it is compared with real-world results, it
    does not hold up. Therefore, the counterclaim actually ends up strengthening the original claim.

    As has been shown, {stance}. The research proves it, the experts confirm it, and the opposing side is unable to
    disprove it. With this much evidence, the reader can confidently reach the same conclusion.
  school_three_lenses: |
    Like an iceberg, {topic} has much more going on beneath the surface than most people realize. To fully understand
    it, one must examine it through an economic lens, a social lens, and an ethical lens. All three reveal that
    {stance}.

    Economically, every decision has costs and benefits. Resources are limited, so it is crucial that they go where they
    will do the most good. While there may be some costs up front, these need to be seen as an investment. In the long
    run, the price of getting this wrong would be much higher than the price of getting it right.

    Socially, the issue touches people from all walks of life. Different groups are affected to different degrees, and
    each of them deserves to have a voice. The way we handle {topic} sends a message about who we are, and we should
    make sure that it is a message we want to send.

    Ethically, we have a responsibility to act according to our values. Just because something is easy does not make it
    right, and just because something is right does not make it easy. Deep down, most people already know which choice
    they could live with.

    Of course, no solution is perfect, and there will be obstacles along the way. But when three separate lenses all
    show the same picture, that is hardly a coincidence. {Stance}, and it is time we looked past the tip of the iceberg.
  school_my_generation: |
    My generation gets called a lot of things, but nobody can say we don't have opinions about {topic}. We have grown up
    in a world that changes faster every year, and we have inherited questions that earlier generations left unanswered.
    On this one, our answer is clear: {stance}.

    For too long, the conversation has gone in circles. People in power make speeches, promises get made, and at the end
    of the day everything stays where it was. Meanwhile, the ones who are most affected are the ones who get asked the
    least. That alone should tell you something.

    It is easy to say that it's not our problem, or that now isn't the right time. But if not us, then who? Every
    important idea was once considered unrealistic, and the people who doubted those ideas are not the ones we remember.
    There is no reason to think that {topic} will be any different.

    I understand that some people are uncomfortable with this. Their feelings are valid, and we should have an open and
    respectful dialogue. But dialogue can't be an excuse for standing still, and being comfortable is not the same as
    being correct.

    Someday our own kids are going to ask where we stood. I want to be able to look them in the eye and say that I knew
    {stance}, and that I wasn't afraid to write it down. The next chapter is blank, and we are the ones holding the pen.
  debate_value_criterion: |
    Because I believe that our choices must answer to our principles, I affirm that {stance}. For clarity, all terms
    relating to {topic} will be understood in their ordinary sense.

    My value for this round is justice, defined as giving each their due. Justice is paramount because every other value
    presupposes it. My criterion is maximizing societal well-being, since we cannot know whether people have received
    their due without looking at how they fare. Whichever side better meets this criterion should win your ballot.

    Contention one: affirming promotes well-being. Subpoint A, the affirmative world contains benefits that the negative
    world lacks. Subpoint B, those benefits reach the relevant stakeholders. The impact is that well-being increases,
    which links directly to my criterion and through it to my value.

    Contention two: negating perpetuates harm. The harms surrounding {topic} are significant, they are ongoing, and they
    will not resolve themselves. To negate is to accept them. The impact is that well-being decreases, which is the
    opposite of what my criterion requires.

    My opponent may offer a competing framework. If so, observe that it either collapses into mine, in which case I win
    under it, or conflicts with mine, in which case it conflicts with justice and must be rejected.

    I have supplied a value, a means of measuring it, and two independent routes to achieving it. {Stance}. I
    respectfully request an affirmative ballot, and I now stand ready for cross-examination.
  debate_weighing_rebuttal: |
    Judge, here's a quick roadmap: their case, our case, then weighing. At the end of this round on {topic}, the
    cleanest place to vote is that {stance}.

    Start on their side of the flow. Their first argument is non-unique, because it happens in either world. Their
    second has no warrant; they tell you that it's true but never tell you why. And even if you buy both, turn them,
    because the very logic they rely on works better for us. That's three responses, and any one of them is enough.

    Now go to our case. Extend our first contention, which goes essentially untouched. Extend the link, extend the
    internal link, and extend the impact. They may try to answer it in their last speech, but that would be a new
    argument, and you shouldn't evaluate it.

    So let's weigh. We win on magnitude, because our impacts are larger. We win on probability, because ours are more
    likely. We win on timeframe, because ours arrive sooner and last longer. And we're a prerequisite, since you can't
    get to any of their benefits without going through ours first.

    Take them at their absolute best and us at our absolute worst, and we still come out ahead. That's how lopsided the
    evidence on {topic} is. You don't have to do any work for us here, just follow the ink. {Stance}, and we're proud to
    ask for your vote.
  debate_this_house: |
    Madam Speaker, honourable members, the matter before the house is {topic}, and we on these benches are proud to
    maintain that {stance}. I shall ask three questions. What is the principle? What happens in practice? And who bears
    the burden?

    On the principle, Madam Speaker, there are certain things that a decent society owes to its members, and certain
    lines that it does not cross. We say this motion falls squarely within that tradition. The members opposite claim to
    share those commitments, yet they abandon them at precisely the moment they are put to the test.

    On the practice, let us compare the two worlds. In ours, the incentives are aligned, the relevant actors respond
    accordingly, and outcomes improve over time. In theirs, the incentives are perverse, the same actors respond to
    those instead, and matters go from bad to worse. No thank you, sir, I shall take you in a moment.

    On the burden, it was never enough for the other side to show that our position is imperfect. They had to show that
    theirs is better, and for the most vulnerable in particular. We have heard much eloquence about {topic}, but we have
    waited in vain for that demonstration.

    So the principle is ours, the practice is ours, and the burden lies undischarged at their feet. For all those who
    cannot be in this chamber tonight, I say once more that {stance}, and I beg to propose.
  debate_fallacy_hunter: |
    Those who deny that {stance} have had every opportunity to make their case. Let us examine what they have actually
    produced, because the discussion of {topic} has been clouded by bad logic for long enough.

    Their first move is the straw man. They describe an extreme version of my position, one that no serious person
    holds, and then congratulate themselves on knocking it over. My real position is considerably more reasonable, and
    it remains standing.

    Their second move is the slippery slope. One thing, we are warned, will lead to another, and that to something
    worse. But a chain is only as strong as its weakest link, and they have not established a single one.

    Their third move is to confuse correlation with causation. Two things occur together, and we are invited to assume
    the rest. When that fails, they reach for an anecdote, as though a story were a statistic, or for a false dilemma,
    as though there were only ever two options.

    Strip away these errors and what remains? Assertion, repeated with increasing volume. By contrast, my argument
    proceeds from sound premises, by valid steps, to a necessary conclusion. If my opponents dispute the conclusion, let
    them name the premise that they reject. They have not, because they cannot.

    Reasonable people may feel strongly about {topic}, but feelings are not arguments. Logic leaves us with one option,
    and it is that {stance}.
  debate_stock_issues: |
    The status quo on {topic} is failing, and my partner and I stand resolved that {stance}. We will establish this
    through harms, inherency, solvency and advantages.

    Observation one, harms. The problem is both widespread and severe. Quantitatively, it affects a substantial number
    of people. Qualitatively, it affects them in substantial ways. Each day that passes adds to the total, and our most
    recent evidence indicates that we are approaching the brink.

    Observation two, inherency. The present system cannot correct itself. Structural barriers stand in the way, and
    attitudinal barriers keep the structural barriers in place. If existing approaches were going to work, they would
    have worked by now.

    Thus we offer the following plan. The appropriate agency will take all necessary steps, on a suitable timeline, with
    funding and enforcement through normal means. We reserve the right to clarify.

    Observation three, solvency. Our plan addresses the root cause instead of the symptoms. By removing the barriers in
    observation two, it eliminates the harms in observation one. Analysts who have studied {topic} agree that an
    approach of this kind is the kind of approach that is needed.

    Finally, advantages. Success here spills over into other areas, producing further successes there. Any disadvantage
    the negative reads will be speculative, whereas our harms are happening now. Even a small chance of solving
    outweighs a certainty of failure. Because we have met every stock issue, you must conclude that {stance}.
  debate_crossroads_oratory: |
    Ladies and gentlemen, there comes a moment in the life of every community when it must decide what it stands for.
    For us that moment has come, and its name is {topic}. I stand before you to say, without apology and without
    hesitation, that {stance}.

    They will tell you it is too difficult. When has anything worthwhile been easy? They will tell you it is too soon.
    How long, exactly, would they have us wait? They will tell you that the matter is complicated, and I tell you that
    complexity has always been the last refuge of those who have run out of reasons.

    This is not a question of left or right. It is not a question of young or old. It is a question of whether we mean
    what we say, whether we are who we claim to be, and whether we have the courage to follow the truth wherever it
    leads.

    I could give you statistics, but you have heard statistics. I could give you examples, but each of you has your own.
    Behind every number is a face, behind every face is a story, and every one of those stories is asking what we intend
    to do about {topic}.

    Two roads lie ahead of us. One is wide and familiar and leads nowhere. The other is steep, but there is daylight at
    the top. I know which I shall take. {Stance}. Say it in this room, say it when you leave, and history will say that
    you were right.
  coach_nuanced_thesis: |
    Few questions resist easy resolution as stubbornly as that of {topic}. Thoughtful observers, proceeding from equally
    defensible premises, have arrived at strikingly different conclusions. Nevertheless, a careful accounting of the
    competing considerations suggests that {stance}.

    The most compelling support for this position lies in its consequences. Decisions of this kind rarely remain
    confined to their original sphere; they shape expectations, and those expectations in turn shape subsequent
    decisions. What appears at first to be a marginal difference may therefore compound into a decisive one. To overlook
    this dynamic is to mistake the immediate for the important.

    Equally salient is the matter of principle. Even if the practical balance were less favorable, there would remain
    the question of which values we wish our choices to embody. A position that honors those values possesses a
    coherence that its rivals, however expedient, cannot match.

    To be sure, the opposing view is not without merit. Its proponents rightly remind us that circumstances vary and
    that good intentions guarantee nothing. Yet these observations, properly understood, qualify the thesis rather than
    refute it. They counsel care in application, and they leave the underlying rationale entirely intact.

    Ultimately, the controversy over {topic} is instructive precisely because it obliges us to clarify our priorities.
    Once we have done so, the fog begins to lift. With due regard for the exceptions, and with the humility that any
    difficult subject demands, we may reasonably conclude that {stance}.
  coach_three_perspectives: |
    The conversation surrounding {topic} is commonly divided among three perspectives. The first emphasizes what stands
    to be gained, the second warns of what might be lost, and the third seeks a path between them. While each captures
    part of the truth, my own view, which draws on all three, is that {stance}.

    The first perspective has the virtue of optimism. It recognizes possibilities that a more timid analysis would
    dismiss, and it rightly refuses to treat present arrangements as inevitable. Its weakness is a tendency to assume
    the very outcomes it needs to demonstrate.

    The second perspective supplies a valuable corrective. By directing attention to unintended effects, it reminds us
    that every gain has its price. Taken to its logical extreme, however, it would paralyze us, for there is no course
    of action against which some caution could not be raised.

    The third perspective appears to offer the best of both. Yet the midpoint between two positions is not automatically
    the location of the truth, and a compromise that evades the central tension merely postpones it.

    My position preserves the insight of the first, absorbs the warning of the second, and provides the direction that
    the third lacks. It does so by attending to context, distinguishing the essential from the incidental, and keeping
    long-term implications in view. When {topic} is approached in this integrated fashion, the apparent conflict largely
    dissolves, and it becomes evident that {stance}.
  coach_hidden_assumption: |
    Before one can answer a question about {topic}, one must ask what the question takes for granted. As usually posed,
    it invites us to choose between two tidy alternatives, and much of the resulting disagreement is an artifact of that
    framing. I shall argue that {stance}, though not for the reasons most often given.

    The conventional argument runs along familiar lines and reaches the right destination almost by accident. It fastens
    on the most visible features of the case, which are seldom the most consequential. Beneath them lies a distinction
    that both camps tend to neglect: the difference between how the matter appears in theory and how it operates in
    practice.

    Once that distinction is drawn, several puzzles resolve themselves. We can see why the opposing view has seemed so
    attractive, since it describes one level accurately. We can also see why it fails, since the decisive considerations
    belong to the other. The examples ordinarily cited against my position turn out, on inspection, to be examples of
    something else.

    A skeptic might reply that I have merely relocated the difficulty. There is some justice in the charge. But to put a
    difficulty in its proper place is no small part of overcoming it, and the skeptic's own account faces the same
    problem in a more acute form.

    The real question, then, was never simply about {topic}. It was about how we ought to reason when important things
    pull in different directions. Seen in that light, the claim that {stance} is less a provocation than a recognition
    of what we implicitly knew all along.
  coach_vocabulary_showpiece: |
    In the intricate tapestry of contemporary discourse, no thread is more conspicuous than {topic}. Pundits
    pontificate, partisans remonstrate, and the beleaguered public is left to navigate a veritable labyrinth of
    contention. Amid this cacophony, one proposition emerges with singular clarity: {stance}.

    Foremost among its virtues is its pragmatism. Whereas rival doctrines proffer ephemeral palliatives, this position
    furnishes an enduring foundation upon which meaningful progress may be erected. Its ramifications are as manifold as
    they are salutary, permeating spheres both public and private. Indeed, it would scarcely be hyperbolic to deem it
    indispensable.

    Furthermore, the annals of human experience are replete with corroboration. Civilizations that have heeded such
    wisdom have flourished, while those that have spurned it have languished in ignominy. The astute observer cannot
    fail to discern the pattern, nor to appreciate its bearing upon {topic} in our own tumultuous epoch.

    Detractors, predictably, will demur. Their objections, though ostensibly cogent, prove specious under scrutiny,
    resting as they do upon a myopic conception of what is at stake. One may commend their zeal while lamenting their
    perspicacity. Far from undermining the thesis, their protestations serve only to throw its merits into sharper
    relief.

    In the final analysis, equivocation is a luxury we can ill afford. Reason, precedent and conscience converge upon a
    single ineluctable verdict, namely that {stance}. It remains only for us to summon the fortitude to act upon it,
    lest posterity find us wanting.
  coach_plain_conditions: |
    Any sound judgment about {topic} has to pass three tests. It must fit the facts, it must be fair to the people
    involved, and it must be workable over time. The view that {stance} passes all three, and no competing view does.

    Begin with the facts. Some are disputed, as facts usually are, but the broad pattern is not. Where this view has
    been taken seriously, the results have tended to be what its supporters predicted. Where it has been ignored, the
    results have tended to be what they feared. A single case could be chance. A pattern asks for an explanation, and
    the simplest explanation is that the view is correct.

    Next, consider fairness. Imagine that you did not know in advance how the outcome would affect you personally. You
    would want the relevant interests counted, each according to its weight, and none left out merely because it was
    inconvenient. That is just what this position does.

    Finally, consider durability. Many ideas look appealing for a year and foolish after ten. This one improves with
    age, because the conditions that make it sensible are unlikely to go away. If anything, they are becoming more
    pronounced.

    Could I be mistaken? Certainly. If the evidence were different, or if the costs proved greater than the benefits, I
    would revise my opinion of {topic} accordingly. But we must decide on the basis of what we know, and what we know
    points one way. {Stance}.
reasoned_dev:
  later_start: |
    My first class begins at 7:20, and my bus comes at 6:35. By second period, several people around me have their heads
    on their desks. Our high school should start at 8:30 because students would sleep more, miss fewer classes, and
    travel more safely.

    First of all, teenagers cannot simply go to bed earlier. During puberty the body releases melatonin later at night,
    so many of us are not sleepy until eleven. Waking at six leaves seven hours, when doctors recommend eight to ten.
    Moving the bell is easier than moving our body clocks.

    Second, attendance would improve. For example, my brother failed first-period algebra after oversleeping and missing
    the bus fourteen times. When he retook it after lunch with the same teacher, he was there every day and earned a B.

    Third, winter mornings are dangerous. In December we wait in the dark beside a road with no sidewalk, while
    half-awake sixteen-year-olds drive past. An hour later, the sun would be up.

    Some people worry that practices would end too late. That is a real problem for teams without field lights. However,
    cutting our thirty-minute homeroom would let us finish only forty minutes later than we do now, and outdoor teams
    could take gym last period and begin warming up then.

    In conclusion, a later start would give us more sleep, better attendance, and a safer trip. The lessons would be the
    same, but we would be awake for them.
  kid_recess: |
    I think teachers should not take away recess when you get in trouble. It happens in my class almost every day and it
    dosent even work.

    First of all the kids who loose recess are mostly the ones who cant sit still. Then they have to sit still for
    twenty more minutes while evryone else runs around so in the afternoon they are even more wiggly. There is a boy at
    my table who had to stay in for tipping his chair and after that he tipped it so much in science he knocked over our
    bean plants. On days he gets to play kickball he is to tired to tip it.

    Also it isnt the same punishment for everybody. I live in a apartment with no yard and my mom works till six so I
    cant go out after school. Recess is the only time I play outside. But a kid who hates the cold is happy to stay in,
    one girl forgets her homework on purpose in January.

    Teachers might say they need some kind of consaquence and thats true. But it should match what you did. If you make
    a mess you should clean it and if you talk during math you should have to move seats. Last year my teacher made me
    write a sorry note and fix the poster I ripped and I never did it again because it took forever.

    So let us keep recess. We would be calmer and the teacher would get a break from us too.
  learner_bilingual_dictionary: |
    When I arrived to this school two years ago, I knew maybe two hundred words of English. From my experience, I
    believe new students should be permitted to use a bilingual dictionary in science and math exams.

    The first reason is that the exam must measure the subject, not other thing. In my first geometry test, one problem
    said a ladder "leans" against a wall. I studied Pythagoras already in my country, but I did not know "leans", so I
    could not draw the triangle and I got zero points. The teacher thought I am weak in math and she put me in lower
    group, where I lost one semester repeating things I knew.

    The second reason is that dictionary helps to learn English more fast. When I need a word very much and I search it
    by myself, I remember it. If I only guess and leave the answer empty, next time I still don't know it.

    Some classmates say it is not fair, because they cannot bring any book. I understand this. But a word-to-word
    dictionary has no definitions and no formulas. If I search "photosynthesis", it gives me only the same word in my
    language, and if I did not study, I still cannot explain it. Also the school can keep the dictionaries in the
    classroom, so nobody writes notes inside.

    In conclusion, with a dictionary the teachers can see what we really know, and they can put us in the correct class
    from the beginning.
  chatty_lunch_length: |
    Our lunch period is twenty-five minutes long, which sounds fine until you actually time it. I did, for a week. Four
    minutes to walk from the science wing, thirteen in line, two to find a seat. That leaves six minutes to eat. Six!
    I've waited longer for a microwave burrito to cool down. We need forty.

    Here's what happens when you've got six minutes: you eat the fastest thing on the tray. That's the pizza. The apple
    and the salad take actual chewing, so they go in the trash, and if you don't believe me, go look in the bins by the
    door. The school's paying for vegetables and then scheduling things so nobody can finish them.

    And it doesn't hit everyone equally. Kids who bring food from home skip the line and get nineteen minutes. Kids on
    free lunch don't have that option, so the people who most need the meal get the least time with it. One of my
    friends has given up and just goes hungry until three, and you can guess how much chemistry she takes in.

    Yeah, I know, the fifteen minutes have to come from somewhere. But we've got seven classes, and trimming two minutes
    off each gets you nearly all the way there. Most of us spend those two minutes zipping our backpacks anyway. A
    second cash register would help too, except that means paying another worker, and changing the bells is free.

    So give us time to chew. It's really not much to ask.
  debate_library_fines: |
    I rise to propose that our school library abolish overdue fines. A fine has one purpose, to get books back on the
    shelf, and I will show that ours does the opposite.

    My first contention is that fines discourage returns. We charge twenty-five cents a day, and the charge is collected
    when the book is handed in. A student who finds a novel under the bed after forty days therefore has two choices:
    bring it back and pay ten dollars, or leave it there and avoid the library. We have attached the penalty to the very
    act we want.

    My second contention is that fines shut out the wrong readers. Anyone owing more than five dollars is barred from
    borrowing. A student with pocket money clears that debt in a moment. A student without it loses access for the year,
    and that is the student least likely to have books at home.

    The opposition says that without fines nobody will respect due dates. But we can keep a consequence without charging
    money: no new loans until the late book comes back. That gives everyone the same reason to return it, and the block
    ends the moment they do. The opposition also says the library needs the income. Last year fines raised about three
    hundred dollars, while replacing unreturned books cost over nine hundred. If even a third of those books came home,
    we would break even.

    Our plan recovers more books and keeps more readers. I beg to propose.
  ielts_cooking_classes: |
    It is sometimes argued that cookery has no place in a crowded secondary curriculum. I disagree, since a short
    compulsory course would protect both the health and the finances of school leavers.

    Firstly, people who cannot cook depend on takeaways and ready meals, which tend to contain far more salt and fat
    than their home-made equivalents. Lessons on nutrition alone do not solve this, because knowing that vegetables are
    healthy is of little use to someone who has no idea how to prepare them. A pupil who has made a stir-fry three
    times, by contrast, can repeat it on a tired weekday evening.

    Secondly, cooking saves money at the age when people have least. For example, a pot of lentil soup that provides
    four dinners costs less than one delivered burger. When my cousin began university, he spent his monthly allowance
    in eighteen days, mainly on delivery, and the problem ended only when a flatmate taught him five basic dishes.

    Admittedly, such skills could be passed on at home. However, many parents work evening shifts or never learned
    themselves, so relying on families leaves out precisely the children who need instruction most. As for the expense,
    schools without a teaching kitchen could use the canteen, which stands empty after two o'clock.

    In conclusion, one term of practical cookery would take little time from academic subjects, and it would give young
    people a skill that they will use every day of their adult lives.
  formal_group_grades: |
    Teachers assign group projects in order to cultivate cooperation, yet the customary practice of awarding one grade
    to the whole group undermines that aim. Students should work together but be assessed individually.

    The difficulty is one of incentives. When four people share a mark, the member who cares most about it will repair
    whatever the others neglect, and the others soon discover this. The indifferent student is rewarded for waiting,
    while the anxious one learns that delegating is dangerous. In my own history class, a teammate rewrote our entire
    presentation on the Dust Bowl the night before it was due. We all received an A, although only she could have
    explained why the topsoil blew away.

    A shared grade also conceals information the teacher needs. Because groups sensibly give each task to whoever
    already does it best, the weak writer is handed the poster and never writes a paragraph. His difficulty disappears
    inside a respectable collective score and resurfaces at the final examination, when it is too late to help.

    It may be objected that employers judge teams by their results. But workplaces also have managers, individual
    reviews, and the power to dismiss a shirker, none of which a fifteen-year-old possesses. Nor need separate
    assessment be burdensome: a document's revision history shows who wrote what, and two minutes of questioning reveals
    who understands it.

    A small portion of the mark might still reward the finished product, so that members have cause to help one another.
    The remainder should record what each of them has learned.
  five_paragraph_bottle_stations: |
    Every afternoon, the trash cans at our school overflow with plastic bottles. The school should replace its old
    drinking fountains with bottle filling stations because they would cut waste, save families money, and keep students
    in class.

    First of all, filling stations would reduce trash. Our environmental club counted 310 disposable bottles thrown away
    in a single day. Many students own reusable ones, but the stream from the fountains is so low that a bottle has to
    be tipped sideways and only fills a third of the way. People buy water because refilling does not work.

    Second, students would save money. For example, water from the vending machine costs $1.50. Someone who buys one
    bottle every school day spends $270 a year on something that comes out of the tap almost free. Since soda is the
    same price, plenty of people choose that instead.

    Third, we would miss less class. After gym, the fountain line is so long that people either arrive late or ask for a
    pass ten minutes into the lesson. With a full bottle at their desks, they would have no need to leave.

    It is true that each station costs around $1,500 and needs new filters. However, we could begin with just two, by
    the gym and the cafeteria, where the pipes are already in place, and the spring fundraiser would cover both.

    In conclusion, filling stations would mean less plastic, lower costs, and fewer interruptions. The school should
    install the first two this summer.
  class_pet: |
    I think our class should not get a pet, even thogh almost evrybody wants one. I love animals and that is
    acually why I am saying no.

    First, hamsters are nocturnal. That means they sleep in the day wich is exactly when we are at school. In
    fourth grade we had one and kids kept tapping on the glass to wake him up. He finaly bit somebody and I dont
    blame him. How would you like it if twenty eight giants knocked on your window at two in the morning?

    Second, nobody thinks about vacations. The school turns the heat way down over winter break so the pet has
    to go home with someone. Then he has to ride in a car and live in a strange house that mite have a cat. And
    if he dies there, that kid has to come back and tell the hole class.

    Also some people are alergic to fur or the wood shavings. If your freind has a guinea pig you can just not
    go over there, but you cant just not go to math.

    Some kids say a pet teaches responsability. But if we only clean the cage once every twenty eight weeks
    each, that isnt much practice. Last time the teacher ended up doing it at lunch.

    We should put a bird feeder outside the window insted. We could still fill it and watch animals and make a
    chart of them, and when the birds get sick of us they can leave.

  recess_before_lunch: |
    Have you ever hung upside down on the monkey bars with a stomack full of chili? I have and I do not
    reccomend it. Our school should switch things around so recess comes before lunch.

    My first reason is all the food that gets wasted. Right now the rule is you can go outside as soon as your
    done eating. There are only four good basketballs so everyone takes like three bites and runs. On Tuesday I
    helped with the trash cans and I counted ninteen apples that nobody even bit. If we already had recess there
    would be nothing to hurry for, plus we would be hungry from running.

    My next reason is we would learn more. We come in from the feild all sweaty and still yelling about who was
    out, and it takes our teacher ten minutes to calm us down. If lunch was in between we could finish argueing
    while we eat. Also the kids who only had three bites wouldnt be starving in science.

    The lunch ladys might say our hands will be dirty. That is true, but there is a long sink by the gym door
    and we walk right past it. Or they might say lunch will be to late, but it is only twenty minutes diffrent.

    Please try it for one month with just the sixth grade. It doesnt cost any money. You can weigh the garbage
    before and after, and if it isnt lighter then I will admit I was wrong.

  cursive: |
    Alot of people say cursive is useless now because we have computers. I used to say that too but I changed my
    mind and I think schools should keep teaching it.

    What happend is we found my great grandmas recipe box in the garage. My mom told me to read her the card for
    peach cobler and I couldnt. It was in English and I am a good reader but it just looked like a bunch of
    loops. I thought flour said flown. Thats when I relized that if we all stop learning it, the letters and
    diarys from our own familys will turn into a secret code.

    Another reason is it helps some kids with there letters. My little brother always mixed up b and d because
    in printing they are the same shape only backwords. In cursive you start them in diffrent places so his hand
    knows witch one it is. He also quit leaving gaps in the middle of words since the pencil stays down untill
    the word is over.

    I know typing is more importent for jobs. But you dont have to pick just one. There are only twenty six
    letters and once you know them your done, its not like math where there is always more. Fifteen minutes a
    day for half a year would probly be enough, and we spend that long waiting for the laptops to turn on.

    So teach us cursive, just dont take off points if its ugly. Mine is still pretty bad but now I can make the
    cobler.

  snow_days: |
    Dear School Board, I heard you want to get rid of snow days and make us do school on the computer at home. I
    beleive this is a bad idea and not only because of sledding.

    For one thing, the same storm that closes the roads knocks down the power lines. I live out past the dairy
    and last Febuary we had no electricity for two days. You cant join a video class with no wifi. The kids in
    town would get the lesson and the farm kids would get marked absent for something that isnt there fault.

    For another thing, older kids have jobs to do when it snows. My mom is a nurse so she has to go in no matter
    what, and the daycare closes. That means my sister watches the baby and I shovel our steps and our nieghbors
    steps because he uses a walker. My sister cant do algebra and hold a baby. Teachers have there own kids home
    too.

    Last, we dont really learn on those days. When we tried it before, only eleven people logged on and our
    teacher had to teach the fractions all over again on Monday. So it counted as a school day but it didnt work
    like one.

    I understand we have to have 180 days. You could put three extra in the calender in June and cancel them if
    we dont need them. I would rather have a real day of school later then a pretend one in a blizard. Thank you
    for reading my letter.

  paid_chores: |
    Should kids get payed for chores? You would think I would say yes since I am a kid, but we tried it at my
    house and it was a disaster.

    My dad made a chart with prices. Dishes was fifty cents and vacuming was a dollar. The first week the house
    was super clean. But then my mom dropped a bag of grocerys and asked my brother to help and he said how
    much. He used to just help! The money made us think that anything not on the chart wasnt our problem.

    The second problem is if its a job you can quit. After my birthday I had forty dollars from my aunt so I
    didnt need fifty cents anymore. I told my dad no thank you on the dishes. He got mad but I was only
    following his sistem. The plates get dirty weather I am rich or not.

    Also it isnt fair to parents. Nobody pays my mom to make supper or wash my soccer socks. She does it because
    she lives there and so do I.

    Some people say kids need to learn how to handle money and I agree. But you can get a small allowence that
    is seperate from chores and still learn to save it up. Or you could get payed for something big that your
    parents would of hired a person for, like painting the fence.

    Regular chores should be free. We took the chart down in March and I still hate dishes, but at least my
    brother picks up oranges now without sending a bill.

  night_market: |
    In my city the government want to move the night market from the street to a new building near the highway.
    I am not agree with this plan, and I will explain by the experience of my family.

    First, the customers of night market do not plan to come. They get off the bus, they are tired, they smell
    the grilled corn and they buy. My aunt sells noodle soup since twelve years, and she says most of her
    customers are only walking to home. If the market is twenty minutes far, these people will not follow. They
    will buy something in convenience store.

    Second, the rent will kill the small sellers. Now my aunt pays a little fee for her place. In the building
    she must pay also for air condition, elevator and guard, almost four times more. So she must rise the price,
    and then students cannot eat there.

    Third, the market makes the street safe. When I finish my evening class at ten o'clock, I always choose that
    road, because there is many lights and many aunties who know my face. The other roads are empty and I feel
    afraid.

    Of course, the neighbors complain about oil in the drain and the rats, and they have reason. But this
    problem is because the street has no water tap and only six garbage cans. To install taps and send a
    cleaning truck at midnight is much more cheap than a building. The government should clean the market in the
    place where it is already living.

  subtitles: |
    Some countries put new voices on foreign movies, and other countries use subtitles. In my opinion the
    television should use subtitles, except for the programs of very small childrens.

    I grew up in Spain, where almost everything is dubbed. When I went to work in a hotel, I met colleagues from
    Portugal. We studied English the same number of years in the school, but they understood the guests and I
    did not understand nothing. I asked them which academy they went. They laughed and said the sofa. During all
    their life they were hearing English two hours each night with the translation below. For a poor family this
    is a language class that costs zero.

    Another reason is that the voice is the half of the actor. In the original you can notice that one character
    is from the countryside and other is pretending to be rich. In the dubbed version everybody speaks with the
    same perfect accent, and sometimes the joke disappears. Also the translator must to change the words for
    match with the lips.

    Besides, subtitles are faster and cheaper to make, so a small channel can show movies from Iran or Korea
    that never would have budget for ten voice actors.

    It is true that my grandmother has bad eyes and cannot read so quick. For persons like her, the digital
    television can keep a second audio when it exists. But most people never touch the settings, so the normal
    option should be the original voice. I would have suffered much less in that hotel.

  shoes_indoors_school: |
    When I came to this country, I was surprised that students wear outside shoes in classroom. In my old school
    we changed to indoor shoes at entrance. I think schools here should try this custom too.

    The first reason is cleaning. In this town winter is very long, and everybody bring snow, mud and salt on
    their boots. By second period the hallway is like gray river. I saw the janitor mop same stairs three times
    in one morning, and I also saw a girl slipped there and hurt her wrist. If wet boots stop at the door, the
    stairs stay dry.

    The second reason is comfortable. Now we must choose, wear heavy boots for seven hours in heated room, or
    wear sneakers and have wet socks all day. Both is bad for concentrate. With two pairs, each shoe can do own
    job.

    The third reason is we can use the floor. In my country we made big posters and practiced presentation
    sitting on floor. Here nobody want to touch it, so the classroom feels more small even it is bigger.

    My classmate asked me, what about fire alarm? It is good question. But indoor shoes are not slippers. They
    have rubber bottom and cover the heel, so we ran outside with them in every drill. About the cost, a simple
    pair is around twelve dollars, and school can buy for the families who need.

    For these reasons, I suggest to put shelves near the entrance, at least from November to March. I think the
    janitor will be first person to agree.

  tipping: |
    I work in a restaurant since I arrived here, and many people think that waiters love the tips. But I believe
    is better to finish with tipping and put the service inside the price.

    Firstly, with tips I cannot know my salary. One Saturday I gain two hundred dollars, and one Tuesday with
    rain I gain fifteen. My rent does not change when it rains. When I wanted an apartment, the owner asked a
    proof of stable income and I had nothing good for show him.

    Secondly, the tip does not measure the work. To carry a bottle of eighty dollars is the same effort like to
    carry a bottle of twenty, but the tip is four times. If the kitchen is slow, the client punish me. If the
    food is wonderful, the client rewards me, and the cook who burned his arm receives nothing. This makes a bad
    ambient between us.

    Thirdly, tips oblige us to accept disrespect. When a man says ugly things to my coworker, she smiles,
    because he will decide her payment in thirty minutes. No worker should have a new boss in each table.

    Some persons say that without tips the service will be lazy. However, the pharmacist and the seller of shoes
    are kind without tips, because they have a manager and they want keep the job. Others say the menu will look
    expensive. It is true, and for this reason all the restaurants must change together by a law. The client
    will pay almost the same as today, only he will know it before to order.

  afternoon_nap: |
    Many managers think that employee who sleeps in the office is lazy. I have opposite opinion. Companies
    should permit short sleep after the lunch and give a quiet room for it.

    First of all, the body becomes sleepy around two o'clock, if the boss permits or not. I worked three years
    in accounting office, and my duty was to check the invoices. I noticed most of wrong numbers were typed in
    early afternoon. People were sitting with open eyes but the brain was closed. After, we spent one hour to
    find a mistake which was made in one second. So the company is already paying for the sleepiness, only it
    receives no benefit.

    Moreover, in some jobs it is matter of safety. My uncle drives forklift in a warehouse. If he loses
    attention for a moment, it is not wrong number, it is the leg of somebody. For him, fifteen minutes on a
    bench is same kind of equipment as helmet.

    Somebody will say, just drink coffee. But the coffee of afternoon stays in the blood many hours, so you
    sleep badly in the night and tomorrow you are more tired. Other people worry that workers will wake up
    confused. This happens mostly when the sleep is long and deep, therefore the limit should be twenty minutes
    with alarm.

    Finally, it must be a free choice. Parents who prefer to finish early and take their children should not be
    forced to long break. A dark room and four mats is small investment, and I am sure it costs less than our
    invoices mistakes.

  front_lawns: |
    Every Saturday, my street roars with mowers cutting grass that nobody ever sits on. Our town requires this
    ritual, since any front yard taller than eight inches can earn a fine. The town should allow homeowners to
    replace lawns with native meadows because doing so would save water, support wildlife, and reduce flooding.

    First, meadows save water. Turf grass has shallow roots, so it turns brown after two dry weeks unless it is
    sprinkled. My family's water bill nearly doubles in July. Prairie plants grew here long before hoses
    existed, and once established they can live on rain. It makes no sense for the town to mail drought warnings
    while demanding the thirstiest possible yard.

    Second, meadows support wildlife. Monarch caterpillars eat only milkweed, which our ordinance lists as a
    nuisance. Even birds that visit feeders need insects for their chicks. For biology class, I counted three
    kinds of insects in a square yard of lawn and seventeen in the weeds beside the railroad.

    Third, meadows reduce flooding. Years of mowing pack the soil until heavy rain slides off into the gutter.
    Deep roots open channels that let it soak in. The underpass near our school flooded twice last spring, and
    every gallon held in a yard uphill is a gallon that does not end up there. Neighbors who fear a mess could
    be satisfied by a mowed border along the sidewalk.

    In conclusion, native yards would lower water use, feed butterflies and birds, and relieve our storm drains.
    People who love their lawns could keep them. The rest of us should not be fined for growing flowers.

  library_tools: |
    The average electric drill spends nearly its whole life in a closet. People buy one to hang a shelf and then
    forget that they own it. Public libraries should lend tools as well as books because it would save families
    money, prevent waste, and make use of a system we have already paid for.

    To begin with, borrowing tools saves money for those who have the least. When our bathroom faucet leaked,
    the replacement part cost four dollars, but the special wrench cost twenty-five. A family that cannot afford
    the wrench lets the leak continue until the cabinet rots. Free access would let small repairs happen while
    they are still small.

    Furthermore, sharing prevents waste. Someone who needs a sander for one weekend buys the cheapest model, and
    its battery is dead by the next time it is needed. One sturdy sander used by fifty households requires far
    less metal and plastic than fifty flimsy ones.

    Finally, libraries already know how to lend. They have cards, bar codes, waiting lists, and evening hours,
    all of which a new organization would need to create from nothing. Critics worry about injuries, but the
    library can limit borrowing to adults, inspect each return, and leave chainsaws off the list. Berkeley and
    Oakland have lent tools for decades, so we could copy rules that have been tested.

    In conclusion, a tool collection would be thrifty, sustainable, and simple to run. Our library already
    offers a whole shelf of books explaining how to fix a house. It should also offer the wrench.

  fireworks: |
    For twenty minutes every summer, our city sets thirty thousand dollars on fire. Although fireworks are a
    beloved tradition, the city should replace them with a drone show in order to prevent wildfires, protect
    vulnerable residents, and keep the lake clean.

    The first reason to switch is the danger of fire. Our celebration falls in the driest month of the year,
    when the hills are covered in dead grass. Two summers ago, a single ember burned six acres behind the
    fairground. Crews stopped it, but every engine parked at the show is an engine unavailable for emergencies
    across town.

    The second reason is noise. People cannot opt out of an explosion that carries for miles. My grandfather, a
    combat veteran, spends the holiday in the basement wearing headphones, even though it is supposed to honor
    people like him. At the shelter where I volunteer, the next morning brings a line of dogs that broke through
    fences in panic. Drones can barely be heard from the next block.

    The third reason is pollution. The colors in fireworks come from metals such as barium and strontium, and
    whatever goes up over the lake comes down in it. Swimmers find scraps of casing for weeks. Admittedly,
    drones cost more and lack that thrilling boom, but sponsors could cover the difference, and speakers could
    give the crowd its bass without shaking the entire valley.

    In summary, drones would spare our hills, our neighbors, and our water. The best part of the night is lying
    on a blanket and looking up together, and we would still have that.

  boredom: |
    "I'm bored" is treated like an emergency in most households, and a screen arrives faster than an ambulance.
    However, boredom is a valuable experience that we should not always try to escape. It pushes us to invent,
    it reveals what we care about, and it builds tolerance for slow work.

    First of all, boredom pushes us to invent. Making something takes more effort than watching something, so we
    rarely begin unless doing nothing has become worse. During a week at a cabin without reception, my cousins
    and I complained for two days and then designed a card game that we still play. We had the same cards and
    brains at home. We just never had the discomfort.

    Secondly, boredom gives us information. Just as hunger signals a need for food, boredom signals that an
    activity has stopped meaning anything to us. I stayed in swimming for two extra years because I numbed every
    dull meet with videos. When my phone broke, it took one Saturday on the bleachers to realize that I wanted
    to quit.

    Lastly, nearly every worthwhile skill has a tedious stretch. Pianists play scales, and scientists label
    hundreds of tubes. A person who has never sat through ten empty minutes will assume that the dull part means
    failure and will leave before the reward. Of course, endless boredom with no way out, as in a prison cell,
    only does harm. The feeling helps when we are free to respond to it.

    In conclusion, boredom can make us more creative, more self-aware, and more persistent. The next time it
    shows up, we should wait a few minutes before reaching into our pockets.

  school_repair_class: |
    Last year my family nearly threw away a clothes dryer because of a broken twelve-dollar belt. None of us had
    any idea that the back came off. High schools should require one semester of household repair, since it
    would protect students' wallets, keep them safe, and make science easier to understand.

    First, repair skills protect people financially. A plumber may charge over a hundred dollars just to arrive,
    which is a full day's pay for many recent graduates. Yet a running toilet usually needs only a rubber
    flapper. Even when a professional is necessary, a customer who understands the problem is harder to
    overcharge.

    Second, the class would improve safety. Everyone should know how to shut off the water, why a breaker keeps
    tripping, and which jobs to leave alone. Some argue that online videos can teach all this, but a video
    cannot see that you forgot to unplug the machine. Nor is there time to search for one while a pipe is
    spraying the ceiling.

    Third, fixing things brings science to life. I memorized the definition of a circuit three years in a row
    and understood it only when I tested a dead lamp with a meter. Torque makes immediate sense to anyone who
    has tried a longer wrench on a rusty bolt. Students who struggle with worksheets might discover that they
    are good at physics after all.

    To sum up, one semester would produce thriftier, safer, and more curious adults. Not all of us will go to
    college, but every one of us will live somewhere with a drain.

  lottery_council: |
    Thank you, Chair. We propose that a third of city council seats be filled by lottery, and I have two
    arguments.

    First, representation. To win a local election you need free evenings, donors, and a taste for knocking on
    doors. That filter gives us retirees, lawyers, and property owners. Half this city rents, and not one
    councillor does. When they cut the last bus of the night, nobody in the chamber had ever needed it. A random
    draw, with a salary and child care attached, puts those passengers in the room.

    Second, incentives. Replacing a water main annoys voters this year and benefits them in twenty. An elected
    member has every reason to postpone it. A member chosen by lot has no campaign to protect and no developer
    to thank, but she does have to go home and drink the water.

    The opposition says ordinary people are not competent. Yet we trust twelve of them with a murder trial.
    Ireland asked randomly selected citizens to study abortion law, and they produced recommendations on a
    question politicians had dodged for decades. Besides, elections do not test anyone's knowledge of drainage.
    Councillors get briefed by engineers, and ours will get the same briefing.

    Their better objection is accountability: you cannot vote these people out. Correct. That is why terms last
    two years and why the elected members keep a two-thirds majority. A crank drawn from the hat can pass
    nothing alone. So weigh it up. Their worst case is a few poor speeches. Our present case is a council that
    never hears from half the city. I beg to propose.

  olympics_one_home: |
    Judges, the resolution asks whether the Summer Olympics should have a permanent home. We affirm.

    Contention one: rotation guarantees waste. No city needs a velodrome, a whitewater course, and a giant
    diving arena for its everyday life. It builds them for seventeen days and maintains them for decades.
    Montreal took thirty years to pay for 1976. Venues in Athens grew weeds. And the cause is structural:
    bidding rewards whoever makes the rosiest promise, and a deadline that cannot move lets contractors name
    their price. Build once, and both problems disappear.

    Contention two: rotation displaces people. Every new Olympic park needs land, and the land that is easiest
    to clear belongs to the poor. Families in Rio watched their homes demolished for an event they could not
    afford to attend. A permanent site needs land one time.

    My opponents answer that cities can reuse existing stadiums, as Los Angeles did. But notice what that
    concedes. Only a handful of wealthy cities have those stadiums. They can have cheap Games or Games that
    travel the whole world, but they cannot claim both. The system they defend has never once gone to Africa.

    They also say one country would hog the prestige. Under our plan, broadcast revenue pays for the site, and a
    different nation directs the ceremonies each time. Kenya or Jamaica could take that role without borrowing
    billions.

    On one side of your ballot is a fresh skyline behind the beach volleyball. On the other are homes and public
    budgets. Nobody enjoys Wimbledon less for being in the same place every year. Please vote affirmative.

  mammoths: |
    Madam Speaker, the government wants public money to bring back the woolly mammoth. We oppose, on three
    grounds.

    One: they cannot deliver a mammoth. There is no living mammoth cell to clone. What they can attempt is an
    Asian elephant edited for thick hair and extra fat. And a young elephant learns where to walk and what to
    eat from older females. Who teaches this calf to survive an Arctic winter? Its culture died four thousand
    years ago, and that is not stored in the DNA.

    Two: look at who bears the cost. An elephant pregnancy lasts about twenty-two months, and cloning fails far
    more often than it works. Dolly the sheep took hundreds of attempts. Their plan means repeated procedures
    and miscarriages in an intelligent species that is itself endangered. When I raised this, the minister said
    artificial wombs. He might as well have said storks, because neither is available.

    Three: the political signal. The strongest argument against bulldozing a habitat is that extinction is
    permanent. Advertise that it is reversible, and every mining company will offer to freeze a tissue sample
    and carry on.

    Now, their best point was that grazing herds trample snow and help keep permafrost frozen. Suppose that is
    true. You would need enormous herds, and with animals that take over a decade to mature, you would get them
    centuries too late. Bison and hardy horses trample snow today.

    Give this budget to rangers and wildlife corridors for the elephants we still have. We know how to make more
    of those, and so do they. I am proud to oppose.

  income_fines: |
    Ladies and gentlemen, a two-hundred-dollar speeding ticket is a week of groceries to a cleaner and a bottle
    of wine to a surgeon. This house would tie traffic fines to income.

    My first point is deterrence. A fine exists to change behavior, and it does that only if the driver notices
    losing the money. At present we have effectively sold the rich a permit to speed. A child on a crossing is
    hit just as hard by an expensive car. Charge everyone two days of disposable income, and everyone has a
    reason to brake.

    My second point is what happens at the bottom. A driver who cannot pay gets a late fee, then a suspended
    license, then loses the job she drove to. We then spend court time chasing money she does not have. A
    smaller fine that she can actually pay still stings, and it actually gets collected.

    Let me turn to rebuttal. The opposition insists on the same punishment for the same offense. We agree! But
    consider prison. A month in jail costs a banker far more in lost earnings than it costs a student, and no
    one calls that unequal, because both lose a month. We simply measure fines in days too.

    They say it is unworkable, yet Finland has used day fines for a century, and our tax office already holds
    the figures. They say police will hunt luxury cars for revenue. That is a fair worry, so we send the
    proceeds to a national fund for crash victims, and the department keeps nothing.

    The limit on the sign applies to everyone. Make the penalty do so as well, and support the motion.

  luck_and_merit: |
    The motion is that success owes more to luck than to merit, and I will begin by giving my opponents
    something. Successful people usually do work hard. The question is whether that explains the distance
    between them and everyone else.

    First, hold effort constant. Take two equally devoted nurses, one born in Norway and one in Malawi. The
    first will earn many times what the second does. No plausible amount of early rising closes that gap, and
    neither woman chose her birthplace. Now hold the country constant too. Elite youth hockey teams are crowded
    with players born early in the year, because at age seven they were slightly bigger and so got the better
    coaching. By eighteen they really are better. Luck has been converted into something that looks exactly like
    merit.

    Second, competition magnifies chance. When five hundred people apply for one post, the top twenty are all
    excellent. What separates them is who had a cold, or who reminded the interviewer of herself. The fiercer
    the contest, the smaller the differences in skill among finalists, and the more the accidents decide.

    The opposition offered us a billionaire who started in a garage and never gave up. But they found him by
    looking at winners. Where are the thousands who also never gave up and are still in the garage? Without
    counting them, the story proves nothing.

    Finally, they warn that believing us would make people lazy. That is a claim about whether the motion is
    comfortable, and you are judging whether it is true. Anyway, farmers know that the weather rules the
    harvest, and they still plant. I urge you to propose.

  museum_replicas: |
    It is sometimes argued that fragile historical sites should be closed to tourists and replaced by replicas.
    While this may appear extreme, I largely agree, provided that the damage caused by visitors cannot be
    controlled in other ways.

    The principal reason is that, in certain places, merely being present is destructive. The painted cave of
    Lascaux is a case in point. Its images survived for roughly seventeen thousand years, yet after only fifteen
    years of tourism, the warmth and moisture brought by visitors had encouraged algae to spread across the
    walls. Fines and guards are useless in such a situation, since nobody can be instructed not to breathe.

    Furthermore, a copy frequently offers a better visit. In an original tomb, tourists are hurried past dim
    paintings behind glass. A facsimile, by contrast, can be brightly lit and made accessible to wheelchairs,
    and children may stay as long as they wish. If it is built nearby, local guides and hotels also retain their
    customers.

    Admittedly, there is an emotion in standing where ancient people stood which no reproduction can supply.
    Some therefore recommend admitting a few guests at a very high price. However, this would only slow the
    decay while reserving our common heritage for the wealthy. Whatever limited access a site can tolerate is
    better given to researchers, whose findings benefit everybody.

    In conclusion, although robust monuments such as stone castles should remain open, delicate painted
    interiors ought to be sealed and copied. A slight disappointment for today's travellers is a reasonable
    price for ensuring that the originals continue to exist.

  forgetting: |
    Some people believe that a perfect memory would be a great blessing, whereas others maintain that forgetting
    is essential to a good life. From my perspective, the latter view is more convincing. I feel this way for
    two reasons, which I will explore in the following essay.

    To begin with, forgetting allows relationships to recover. When we recall the exact words of an insult, we
    feel insulted all over again. My own experience is a compelling example. Several years ago, I quarrelled
    with both my sister and my roommate in the same month. The argument with my sister took place in a kitchen,
    and today neither of us can say how it started. The one with my roommate took place by text message.
    Whenever I was about to call her, I reread the conversation and became angry again. The phone gave me a
    perfect memory, and we did not reconcile until I had deleted the messages.

    Secondly, losing details helps us to see what matters. For instance, if I remembered equally clearly every
    place I had ever parked my bicycle, I would struggle to pick out where it is this morning. Similarly, an
    experienced doctor does not review ten thousand separate patients when she hears a cough. The individual
    cases have faded into a pattern, and that pattern is what we call judgment.

    Granted, some things, such as debts and public crimes, must not be forgotten. Nevertheless, we have
    contracts and archives for precisely this purpose, and they preserve the facts without obliging a victim to
    relive them daily.

    In conclusion, because it softens resentment and turns experience into understanding, I would not give up
    the ability to forget.

  consistency: |
    The statement contends that consistency is the surest mark of integrity. The claim has an obvious appeal,
    since we rightly distrust those whose convictions vary with their audience. On closer examination, however,
    it conflates two quite different things: applying the same standard to everyone, and holding the same
    opinion forever. Only the first is a virtue.

    Consider, first, a surgeon who has championed an operation for twenty years and then reads a rigorous trial
    showing that it works no better than a placebo. If she continues to operate, her record remains perfectly
    consistent. If she stops, she must forfeit income and tell former patients that she cut them open
    needlessly. Surely it is the reversal that displays integrity, for her real commitment was to healing, and
    the procedure was only a means.

    Moreover, prizing an unbroken record creates perverse incentives. Where every revision is ridiculed as
    weakness, officials will continue funding a failed project rather than admit to a miscalculation. Shrewder
    ones will learn to say nothing definite at all. A standard intended to expose dishonesty thus ends up
    rewarding concealment and vagueness.

    To be sure, an opportunist can always plead that his thinking has evolved. But we are not helpless to tell
    the difference. We can ask whether he acknowledges the earlier position, whether he can identify the
    evidence that moved him, and whether his conversions ever cost him anything. A legislator who discovers the
    dangers of executive power only when his party loses office fails that last test conspicuously.

    In the final analysis, a change of mind creates an obligation to explain, and nothing more. Integrity is
    better judged by the quality of that explanation than by never having needed one.

  failed_experiments: |
    The recommendation holds that scientific journals should be required to publish failed experiments alongside
    successful ones. Although the word "failed" requires qualification, I substantially agree, because the
    present practice distorts the very record that journals exist to keep.

    First and foremost, selective publication manufactures false knowledge. Suppose twenty laboratories test a
    useless supplement. Under conventional statistical thresholds, about one can be expected to find a benefit
    purely by chance. If that laboratory publishes while the other nineteen remain silent, a conscientious
    physician who reads the entire literature will be misled, even though no individual has lied.

    In addition, silence is expensive. An idea attractive enough to tempt one chemist will probably tempt
    others, each of whom may spend a year discovering the same dead end. In medical research, the cost is also
    ethical: volunteers accept risks on the understanding that something will be learned, and an unreported
    trial breaks that promise.

    Critics may counter that journals would be flooded with incompetent work. This objection has some force,
    since an experiment that finds nothing because its samples were contaminated teaches us little. The remedy,
    however, is to review the method before the results exist, and to guarantee publication of any well-designed
    study that is carried out as planned. Some journals already do so through registered reports. This
    arrangement screens out sloppiness while removing the temptation to massage disappointing data.

    In sum, journals need not print every botched afternoon at the bench, but they should print sound studies
    whatever the outcome. Unless we know how often an experiment did not work, we cannot know what to make of
    the time that it did.
  assigned_bus_seats: |
    Do you know what it feels like to walk down the whole bus while everybody puts there backpack on the empty spot? I
    do. In my opinion our bus should have assigned seats, and I have three reasons.

    First of all, nobody could save seats. Right now the eighth graders each take a whole bench and the little kids
    get squished three in one. There is a boy on my route who has to ask four or five people every morning. If his
    name was over a seat he wouldnt have to ask anybody.

    Secondly, we would get to school faster. Mrs. Dunn is not allowed to drive until we are all sitting down, so every
    argument makes us wait. We have eleven stops. If we waste one minute at each one thats eleven minutes, and we miss
    breakfast.

    My last reason is the driver could tell who did stuff. When somebody cut a hole in a seat we all got yelled at
    because nobody knew who sat there.

    Some kids will say they want to be with their friends. I get that, but we could each write down one person we want
    in September, and then switch after winter break in case we are in a fight.

    In conclusion, assigned seats would be kinder and quicker. The bus is the first part of the day and it shouldnt be
    the worst part.
  field_trip_farm: |
    Our class gets one field trip this year and we have to pick between the dairy farm and the amusement park. I know
    I am going to be unpopular but I think we should go to the farm.

    To begin with, the farm costs six dollars and the park costs forty two. That is not even counting lunch. Last year
    when the trip was expensive five kids said they were sick that day, and I dont think they were really sick. It
    isnt a class trip if part of the class cant come.

    Another reason is we would actually get to do things. My sister went to the park with her grade and she only got
    on three rides because of the lines. Also some of us are still too short for the big coaster. At the farm everyone
    gets a turn to give a calf a bottle and there is no height rule for that.

    Finally, it goes with science. We are learning about bacteria right now, and the farm shows you how they heat up
    the milk to kill the bad kind and then put in the good kind to make cheese. I would remember that way better then
    a worksheet.

    It is true that the farm smells. But your nose gets used to it in about ten minutes and a line lasts all day.

    That is why I hope you will vote for the cows.
  lockers_for_sixth: |
    I weighed my backpack on the bathroom scale and it was nineteen pounds. I only weigh seventy eight. I strongly
    believe sixth graders should get lockers like the older grades do.

    My first reason is that it hurts. We carry the math book, the science book, a binder and our lunch up and down the
    stairs all day, even though we only need one book at a time. The nurse told my friend to carry less but she didnt
    say where to put it.

    My second reason is winter. We have no place for coats so we drag them around wet and pile them by our desks. Then
    the aisles are blocked. During the last fire drill a girl got her foot caught in a strap and two people fell on
    top of her. What if it was a real fire?

    The principal said sixth graders forget their combinations and come late to class. That probly would happen the
    first week. However, seventh graders forget them the first week too, so waiting a year doesnt fix anything. We
    could practice at orientation, and only be allowed to go in the morning, at lunch and at the end of the day.

    Also it wouldnt cost money, because there is a whole row by the band room that nobody uses. I counted ninety.

    To sum up, we have too much stuff and the school has empty lockers. Please put them together.
  goalie_rotation: |
    In my soccer league the coach picks one kid to be goalie and that kid is stuck there for the entire season. I
    think teams under twelve should have to take turns at every position.

    For one thing, we dont know what we are good at yet. I got put in goal when I was eight because I was the tallest.
    Now I am the fourth shortest! But I never got to practice dribbling so I cant switch. The coach was just guessing
    how we would grow and he guessed wrong.

    For another thing, it would make people nicer. When the other team scores everybody looks at the goalie, even
    though the ball went past all of them first. One time I was gone and our striker had to fill in, and he let in
    six. He has never yelled at me since.

    Also, everybody pays the same to get exercise, but in some games I stand there so long my feet go numb.

    Some parents might say we would lose more games. If only our team did it, that would be true. But if it was a rule
    for the whole league then the other team would have a beginner in their goal too, so it comes out even. Nobody
    remembers who won when they were ten anyways.

    In conclusion, taking turns would help us learn the whole game. I would like to score one goal before I am a
    teenager.
  abstract_brave_and_scared: |
    Can a person be brave and scared at the same time? Alot of people think those are opposites, but I think you
    actually have to be scared or it doesnt count.

    First, if you are not afraid of something then doing it is just easy. A person who loves talking doesnt need any
    courage to talk in front of people. A shy person does. They both did the same exact thing but only one had to
    fight with themself to do it. This shows you cant tell who is brave just by watching.

    Second, sometimes people have no fear because they dont understand the danger. A baby will crawl right to the edge
    of the stairs. Nobody gives the baby a medal. To be brave you have to know what could go wrong, and when you know
    that, it is normal to feel scared.

    However, I dont mean that doing any scary thing is brave. There has to be a good reason that is bigger than the
    risk. If you take a dare only because you dont want to get laughed at, you really just obeyed a different fear.
    Saying no might of been braver.

    In conclusion, bravery is when you are afraid, and something matters more, so you go ahead. I think kids should be
    told this because when they feel their heart pounding they think it means they are a coward, and they quit right
    at the part where being brave starts.
  abstract_fair_or_same: |
    People are always saying "thats not fair" when somebody gets something they didnt. But does fair mean everyone
    gets the same? I think it only means that some of the time.

    My first reason is that people need different things. If one person is hungry and one just ate, cutting the food
    exactly in half is equal but it is kind of dumb. One will still be hungry and the other will throw it away. The
    whole point of the food was for nobody to be hungry.

    My next reason is that people do different amounts. If somebody works all day and somebody else quits after five
    minutes, giving them the same reward is like saying the extra work never happened. Next time they will both quit.

    On the other hand, some things should always be the same, like getting to tell your side when you are in trouble.
    You shouldnt have to earn that, and nobody needs it less than anybody else.

    So how can you tell? I think the test is if you can say the reason out loud and you would still agree with it if
    you were the one getting less. "She needs it more" passes the test. "I like her better" does not.

    All in all, the same is a good place to start when there is no important difference between people. But when there
    is one, being fair means you have to notice it.
  abstract_forced_sorry: |
    Grown ups make kids say sorry all the time. In my opinion an apology is not worth anything if somebody forces you,
    and it can even make things worse.

    The first reason is that sorry is supposed to tell you something. It tells you the person feels bad and probably
    wont do it again. But if they would get punished for not saying it, then they would say it either way. So you dont
    find out anything and you still cant trust them.

    The second reason is it is unfair to the one who got hurt. As soon as the other person mumbles the word you are
    supposed to say "its okay," even if it isnt. If you stay upset now you are the problem. That makes two people who
    had to lie.

    Lastly, it teaches that you can do whatever you want as long as you pay one word after. That is a very cheap
    price.

    Some people say children need to practice or they will never learn manners. I agree they need to learn, but there
    is a better way. You can make someone fix what they broke, or listen to how it felt, because those things help
    even if they are still grumpy. Then give them time. Most people cant feel sorry until they are done feeling mad.

    In conclusion, I would rather wait until tomorrow for a real apology than get a fake one right now.
  medicine_labels: |
    Last winter my mother took the double of her medicine during one week, because the bottle said "once a day" and in
    Spanish "once" is the number eleven, so she was confused and asked a neighbor, who guessed. For this reason I
    think pharmacies must print the labels in the language of the patient.

    First of all, the label is the only instruction that goes to home. In the hospital maybe there is interpreter, but
    at two in the morning with a baby who has fever, there is only the bottle. A person can speak enough English for
    the work and still not know what means "as needed."

    Secondly, now the children are doing this job. I translate medicines for my family since I have ten years. I did
    not know the difference of teaspoon and tablespoon, and one is three times the other. It is too much
    responsibility for a child, and also the parents lose their privacy.

    Some people say it is expensive and the translation can have errors. But the majority of labels repeat the same
    few sentences, like take with food or do not drive. A professional can translate them one time and all the
    pharmacies can use the list. The English can stay below, so the pharmacist and the ambulance can read it too.

    In conclusion, we are studying English, but it takes years, and the sickness does not wait until we finish the
    course.
  motorbike_helmets: |
    In my country almost every family go by motorbike. The adults wear helmet because police will fine them, but small
    children often wear nothing. I think the law should require helmet for every child, and the school should help to
    give it.

    Firstly, child is in more danger than adult. His head is heavy compare with his body, so when he fall, the head
    arrive first. Also many children sit in front of the driver or sleep during the trip, and they cannot hold
    anything when the bike stop suddenly.

    Secondly, parents have wrong idea about short distance. They say the school is only one kilometer, no need. But
    they drive this kilometer four times every day in the most crowded hour. My cousin had her accident in the street
    where she lives, at very slow speed, and she stayed nine days in hospital.

    On the other hand, it is true that children grow fast and poor family cannot buy new helmet each two years. If
    there is only a fine, they will buy the thin plastic one, which protect from police but not from road. Therefore I
    suggest the school lend good helmets like it lend the textbooks. When it become small, you return it for checking
    and take next size.

    To conclude, a rule together with a free helmet can change the habit. The parents already protect their own head,
    and the smallest passenger deserve the same.
  host_family_or_dormitory: |
    Students who go abroad must choose between a dormitory and a host family. I have tried the both, and I recommend
    host family for the first half year.

    The first reason is language. In dormitory I found five people from my country on first night, and after that I
    spoke English only in classroom. In host family I could not escape. I had to explain that shower is broken and
    that I cannot eat shrimp. Also their six years old son corrected my pronunciation without any mercy, which adults
    are too polite to do.

    The second reason is that family knows how the town works. Other foreign students were confused same as me, so we
    only exchanged wrong informations. My host mother knew which bank has no fee and when I should go to pharmacy
    instead of emergency room. When I had influenza, somebody noticed that I did not come to breakfast.

    Of course there are disadvantages. The house was forty minutes from campus, and I felt strange to report my dinner
    plan at age of twenty. Moreover, some families do it only for money and never talk. So the school should allow to
    change after one month.

    In conclusion, dormitory gives more freedom, but I could not use the freedom when I did not know how to take a
    bus. It is better to begin with a family and move out when you have learned enough from them.
  night_bus_workers: |
    The last bus in our city leaves the center at ten and half of the night. The council says that after this hour
    there is no demand. I am disagree, and I think at least two lines should run until the morning.

    In first place, many jobs finish late or begin very early. I clean offices until midnight, and my husband starts
    in the bakery at four. The council counts few passengers in the last bus, but it is logical: if you know there is
    no bus for return, you do not use it for go neither. They are measuring the result of their own timetable.

    In second place, the alternatives are bad. A taxi to my neighborhood costs eighteen dollars, more than one hour of
    my salary. So my colleagues walk beside the highway, where is no sidewalk and no light. One of them refused a
    better job in the hospital only because of the transport, and the hospital is still looking for people.

    It is true that a big bus with four persons is a waste. However, the city can use the small vehicles that carry
    old people in the day and are parked all the night. One each hour is sufficient if it is punctual.

    In summary, the offices are clean and the bread is ready in the morning because somebody traveled in the dark. We
    pay the same taxes for the bus, and we would like to ride it.
  abstract_advice_of_old: |
    Some people think the advice of old people is not useful anymore, because the world change too fast. In my opinion
    it depends on which kind of advice, and the most important kind is still good.

    On one hand, knowledge about methods becomes old quickly. How to find a job, which profession is safe, what is a
    normal price: these answers were correct for conditions that disappeared. An old person can be very sure about
    them exactly because they worked for him, and this sureness can be dangerous for the young.

    On the other hand, old people have one thing that we cannot get by searching. They have seen the end of the
    stories. A young person knows how it feels to begin a quarrel, but he does not know how it feels after thirty
    years of not speaking. Many decisions are sweet in the beginning and bitter later, or the opposite, and only who
    lived long has tasted both parts. Jealousy, pride and grief did not receive any update.

    Furthermore, they are usually not competing with us. A friend of same age may compare his life with mine while he
    advises me, but the old person already finished this race.

    In conclusion, I think we should change the question that we ask them. If we ask "what should I do," we may
    receive a map of a city that was rebuilt. If we ask "what do you regret," we will receive something we can use.
  abstract_belonging_two_places: |
    Is it possible to belong to two cultures, or finally a person must choose? Many believe that who has two homes is
    loyal to none. I do not agree, although I think there is a price.

    First, this opinion imagines that love is like money, and if you give to one side, remains less for the other. But
    a mother with second child does not love the first one half. Belonging is made from knowing people and caring what
    happens to them, and a person can learn to care about more.

    Second, the one who has two cultures often understands better each of them. When you have only one, you do not see
    it, you think it is simply the normal way. After you meet another manner to respect the parents or to receive a
    guest, you discover that your manner was a choice and it has reasons. Then you can keep it by decision and not
    only by habit.

    However, I must admit that time is really like money. You cannot be present in two places, and you will miss
    weddings and funerals in one of them. Also, sometimes the customs give contrary orders, one says stay near the
    family and the other says be independent. In this moment you must choose. But you choose one action, not one
    identity for always.

    To sum up, double belonging is possible. The pain that it brings is not a proof that you belong nowhere, because
    nobody misses a place that is not his.
  abstract_silence_agreement: |
    There is a saying that who keeps silent agrees. I think this saying is mostly false, and it is convenient for the
    people who have power.

    To begin with, silence has many causes, and from outside all of them look same. One person is quiet because he
    agrees. Another is still thinking, another did not understand, and another was taught that it is rude to oppose in
    public. If we count all as yes, we are not listening to them, we are only voting in their place.

    In addition, speaking does not have equal cost for everybody. The strong can say no and nothing happens. The weak
    must calculate what he will lose. So the more frightening a leader is, the more silence he receives, and the more
    he believes that everyone supports him. In this way the worst leaders get the least warning before their mistakes.

    Some will answer that if we see an injustice and say nothing, we are responsible. I accept this partly. When a
    person is safe, and knows the facts, and his word could help, then his silence is a fault. But even here, the
    fault is that he did not say what he thought. It does not show that he thought the injustice was good.

    In conclusion, agreement is something that must be asked for. Who really wants to know should give time, ask in
    private, and show that a no will not be punished. Only after that the silence begins to mean something.
  student_parking_carpool: |
    Our school has 140 student parking spaces and about 300 students who want one. Currently, permits go to whoever
    pays first. The school should give them to carpools instead, because this would serve more people, shorten the
    morning line, and improve relations with our neighbors.

    First, the math favors sharing. I stood at the entrance on Tuesday and counted fifty cars, and forty-one held only
    the driver. If each permit required three riders, the same pavement would get 420 students to school. The
    alternative the board is discussing, paving the practice field, would add only sixty spaces.

    Second, carpools would reduce traffic. Many of those new passengers would be sophomores whose parents now drop
    them off. Every one of those parents goes through our only traffic light twice, once in and once out, which is why
    the line reaches the gas station by 7:40.

    Finally, students without permits do not stop driving. They park on Alder Street, block mailboxes, and run across
    four lanes to beat the bell. Giving them a seat in someone's car would do more than another warning over the
    intercom.

    Opponents point out that newly licensed drivers cannot legally carry several teenagers. That is a sensible law,
    and permits should go only to drivers who are past the restricted period. A few spaces should also be reserved for
    students who leave at noon for jobs.

    In conclusion, we do not have a shortage of seats. They arrive every morning, empty, in the cars we already park.
  finals_before_break: |
    Every December, my family decorates the house while I sit upstairs feeling guilty about chemistry. Our district
    holds first-semester finals in the middle of January, and it should move them to before winter break.

    The most obvious reason is that students would get an actual rest. Teachers say that we do not have to study over
    the holiday, but then they hand out review packets on the last day. With exams hanging over us, we neither work
    properly nor relax properly.

    In addition, the current calendar wastes class time. After two weeks away, nobody remembers how to balance an
    equation, so most teachers spend the first eight days of January reteaching November. Those days could go to new
    material, which matters in courses with national exams in May.

    Furthermore, seniors would benefit. Our community college starts its spring term a week before our fall term ends,
    so students taking classes there have two overlapping schedules during the hardest week of the year.

    Admittedly, finishing in December would mean starting in mid-August, when our third floor is miserably hot.
    However, the semesters do not have to be identical. We could keep the present start date and let the fall be ten
    days shorter. Yearlong classes would lose nothing, and half-year electives could drop one small unit.

    For these reasons, the board should change the calendar. A break ought to come after the work is finished, and
    ours comes just in time to make us forget it.
  thrift_prom_closet: |
    A prom ticket at our school costs sixty dollars, and that is the cheap part. Once a dress or a suit is added, one
    evening can cost more than I earn in a month of bagging groceries. The student council should use its leftover
    funds to start a formal wear closet.

    To start, the clothes already exist. Formal outfits are unusual because they are expensive, worn once, and then
    kept in perfect condition. My sister has three dresses in plastic bags, and she lives in another state. One email
    to recent graduates would probably fill a rack.

    Next, it is the best use of a small budget. The council has eight hundred dollars. That would buy new outfits for
    maybe four people, one time, or it could pay for hangers and dry cleaning for dozens. If the clothes are returned,
    the collection grows every year, and students could borrow the suits for job interviews too.

    Some argue that nobody would come because it would be embarrassing. I think they are right, if we make people
    prove they are poor. Therefore, the closet should be open to everyone and advertised as vintage shopping. Half my
    grade already brags about thrift store finds. When the class president is wearing a borrowed jacket, borrowing
    tells you nothing about anyone's parents.

    Overall, a closet would be cheap, lasting, and easy to run. The other proposal is a chocolate fountain, which will
    only be enjoyed by people who could afford to show up.
  abstract_loyalty_and_criticism: |
    Loyalty is often defined as taking someone's side no matter what. Although that sounds noble, I believe real
    loyalty sometimes requires telling people that they are wrong.

    First, there is a difference between a person and what that person wants at the moment. People want things when
    they are angry or flattered that they will be ashamed of a week later. If I cheer for every impulse, I am siding
    with my friend's worst hour against the rest of her life. It also happens to be the easiest option for me, which
    should make me suspicious.

    Second, some criticism can only be delivered by a loyal person. When an enemy points out a flaw, we assume the
    motive is to hurt us and ignore it. When someone who has stood by us for years says the same thing, that excuse is
    gone. So if friends stay quiet, the truth may never arrive in a form we can accept.

    Of course, plenty of cruel people claim they are just being honest. The difference shows in how they do it. A
    loyal critic says it to your face rather than to an audience, says it while there is still time to change, and
    sticks around to help even if you ignore the advice.

    In conclusion, loyalty is a promise not to leave, and that is separate from a promise to agree. In fact, the first
    promise is what makes disagreement safe. A friendship that could not survive one objection would not have much
    loyalty in it.
  abstract_knowing_when_to_quit: |
    From the time we can read posters, we are told that winners never quit. Persistence is certainly useful, but
    knowing when to give up is an equally important skill, and we are almost never taught it.

    To begin with, time is limited. Every year spent on one goal is a year that is not spent on another, so a person
    who refuses to quit anything is still giving things up. They just never see the things they lost, because they
    never started them.

    Moreover, the evidence for never quitting is biased. We hear speeches from the few who kept going and finally made
    it. Nobody hands a microphone to the many who kept going just as long and did not. If we could hear from both
    groups, the advice would sound far less certain.

    Finally, people often continue for a bad reason, which is that they have already put in so much. But that effort
    is gone whether they stay or leave. The only real question is whether the next year is worth it.

    Some may argue that this gives everyone an excuse to stop as soon as things get hard. That is a real danger, since
    nearly everything worthwhile has a miserable middle. The solution is to decide in advance what progress should
    look like and when to check, rather than deciding on the worst day.

    Ultimately, difficulty is not a reason to quit, but no longer wanting the result is. We should respect people who
    can tell the two apart.
  abstract_more_choices: |
    Most people assume that having more choices makes us happier. Up to a point this is true, but beyond that point,
    extra options take away more satisfaction than they add.

    One reason is that the benefits shrink while the costs do not. Going from one option to three is a huge gain,
    because now you can avoid something you hate. Going from thirty to thirty-three adds almost nothing, since the new
    ones resemble what was already there. Yet each one still takes time to consider.

    Another reason is regret. When we turn down many alternatives, we remember the best feature of each and combine
    them into an imaginary perfect option that never existed. Whatever we really picked looks disappointing next to
    it. Worse, we blame ourselves, because with so many possibilities there seems to be no excuse for ending up with
    something ordinary.

    Lastly, endless options make it hard to commit. Some things, including skills and friendships, only become good
    after we have put years into them. A person who is always checking for something better never stays long enough to
    get that reward.

    This does not mean that somebody else should choose for us. People who have no say in their lives suffer much more
    than people who have too much. It means we should set our own limits by deciding what would be good enough and
    stopping when we find it.

    In conclusion, choice is valuable because it lets us get to a life we like. When choosing takes over that life, it
    has stopped doing its job.
  abstract_good_deed_motives: |
    If someone does a good deed in order to look good, is it still good? Many people say that a selfish motive ruins
    it. I disagree, because I think we are mixing up judging the action with judging the person.

    First of all, help works regardless of why it was given. A meal donated by a show-off is just as filling. When we
    sneer at impure generosity, the likely result is less generosity, and the cost falls on people who needed the help
    and were never asked whether they minded.

    Secondly, hardly any motive is pure. Even a secret giver enjoys feeling kind. If every benefit to the giver
    counted against the deed, the only moral people would be those who hated helping, which is ridiculous. Besides,
    people often start doing something for credit and continue because they have come to care.

    However, motives are not irrelevant, since they predict what someone will do next. A person who wants applause
    will choose the visible job over the necessary one and disappear when the audience does. They may even embarrass
    the people they help by turning them into props. At that point the motive has leaked into the action and really
    has made it worse.

    In conclusion, a deed done for attention can be completely good while telling us very little about the character
    of the one who did it. We should say thank you for the help, and save our deepest trust for those who keep helping
    after everyone has gone home.
  cashless_shops: |
    In recent years, a growing number of shops have stopped accepting cash. While this trend has clear advantages for
    owners, I firmly believe that businesses selling essentials should be obliged to take notes and coins.

    On the one hand, the retailers' position is understandable. Cash must be counted, stored and carried to a bank,
    and a full till attracts thieves. For a small cafe, removing it may save an hour of wages each day.

    On the other hand, the burden falls on those least able to bear it. Opening an account usually requires
    identification and a fixed address, which homeless people and new arrivals often lack. Likewise, a woman whose
    partner monitors her statements may depend on cash to buy anything unobserved. Such customers cannot simply go
    elsewhere if the only pharmacy in the district refuses them.

    Furthermore, electronic payment relies on power and network connections. When a storm disables either, an entire
    town may be unable to purchase food. Cash can serve as a backup only if it remains in everyday use, since machines
    and delivery services will not be maintained for one emergency a decade.

    In conclusion, although luxury shops may reasonably do as they please, grocers, chemists and transport operators
    should keep at least one till for cash. The modest cost of doing so is justified by the fact that nobody can opt
    out of eating.
  short_flights_ban: |
    It is often suggested that domestic flights should be prohibited where a fast train is available. I agree with
    this proposal to a large extent, for two main reasons.

    The principal reason is that short flights are particularly wasteful. An aircraft burns fuel most rapidly while
    taking off and climbing, so a brief journey spreads that cost over very few kilometres. An electric train covering
    the same distance produces a small fraction of the emissions per passenger. Whereas there is no practical
    substitute for flying across an ocean, here the substitute is already running.

    A further reason is that travellers would sacrifice very little. A one-hour flight actually involves reaching the
    airport, passing security and travelling into the destination city, which together take approximately four hours.
    A three-hour train between central stations is therefore quicker, and the time can be spent working rather than
    queuing.

    Admittedly, a ban would remove the railway's main competitor, and fares might rise as a result. In addition,
    passengers connecting to long-distance flights could be stranded by a late train. Governments should consequently
    cap prices on the affected routes and require combined tickets that protect the connection. Otherwise, many people
    would drive, and much of the benefit would be lost.

    To conclude, provided that the rail alternative is affordable and dependable, ending such flights is among the
    least painful ways of cutting pollution from transport.
  sugar_drink_tax: |
    Whether governments should tax sugary drinks is a matter of considerable debate. In my view, such a tax is
    justified, as long as it is graded according to sugar content.

    Firstly, these drinks are a sensible target. A single can may contain nine teaspoons of sugar, yet it does little
    to satisfy hunger, so people consume it in addition to their meals. Unlike bread or cheese, it supplies no
    nutrients that a family would miss, and the obvious replacement comes from the tap.

    Secondly, and more importantly, a graded tax changes the behaviour of manufacturers. For instance, when Britain
    announced a levy that applied only above a certain level of sugar, many companies altered their recipes to fall
    beneath it. As a result, even customers who made no effort to change their habits consumed less. Education
    campaigns, by contrast, mainly reach those who are already concerned about their health.

    Opponents claim that the measure is unfair to the poor, who spend a larger share of their income on groceries.
    This is a valid concern. Nevertheless, diabetes and tooth decay also strike poorer households hardest, and untaxed
    versions remain on the same shelf. If the revenue pays for school breakfasts and dental care, those households can
    gain overall.

    In conclusion, I support the policy. Unusually for a tax, its success should be measured by how little money it
    ends up collecting.
  abstract_competition_cooperation: |
    Some people maintain that competition is the chief source of progress, while others give the credit to
    cooperation. This essay will examine both views before arguing that competition is useful only inside a
    cooperative framework.

    On the one hand, rivalry has two real merits. It prevents complacency, since those who cannot be replaced have
    little reason to improve. It also allows several approaches to be attempted simultaneously, which is valuable when
    nobody knows in advance which will succeed. A single united team may march harmoniously in the wrong direction.

    On the other hand, there are always two ways to win: improving oneself and obstructing one's opponent. The second
    is frequently cheaper. Competitors also have every incentive to conceal what they learn, so the same discovery
    must be made repeatedly. Left alone, therefore, a contest can consume enormous effort while producing nothing for
    anyone outside it.

    In my opinion, what determines the outcome is whether the rivals have first agreed on rules that close off the
    destructive route. Such an agreement, together with the willingness to accept defeat under it, is itself an act of
    cooperation. The dependence does not run in the other direction, as people can work together perfectly well
    without an enemy.

    In conclusion, cooperation is the more fundamental of the two. We should compete when we need to find out which
    answer is best, and cooperate both to keep that test honest and to share the answer afterwards.
  abstract_leaders_admit_doubt: |
    The statement asserts that an effective leader must never display uncertainty. Although confidence has undeniable
    value, I largely disagree, because a leader who conceals all doubt loses both information and credibility.

    To begin with, apparent certainty silences other people. Subordinates usually see problems before their superiors
    do, but they will raise them only if the question seems open. Once the person in charge has declared that a plan
    cannot fail, reporting a difficulty becomes an accusation. The leader thus grows more ignorant precisely by
    appearing to know.

    Moreover, assurance that is offered on every occasion conveys nothing. Some predictions will inevitably prove
    wrong, and followers who heard them delivered in the same tone as all the others will learn to discount that tone.
    By contrast, someone who sometimes says "I do not know" will be believed on the day when it is vital to say "I am
    sure."

    Granted, in an emergency, visible hesitation can spread panic. Yet this objection confuses being uncertain with
    being indecisive. It is entirely possible to announce that the facts are incomplete, that a particular course will
    be followed nonetheless, and that it will be reviewed at a stated time. Indeed, this makes a later change of
    direction look like part of the plan rather than its collapse.

    In sum, people need their leaders to be clear about what is to be done. They do not need them to pretend to know
    how it will turn out.
  abstract_value_of_tradition: |
    Do you agree or disagree that traditions should be abandoned when nobody can explain their purpose? Personally, I
    disagree, although I do not believe that age alone makes a custom right. I hold this view for the following
    reasons.

    First, a practice can have a function of which its followers are unaware. Customs are shaped by generations of
    trial and error, and the habit is passed down more easily than the explanation. In fact, the more successfully a
    custom prevents a problem, the less likely anyone is to remember that the problem existed. Our inability to
    explain it may therefore be a sign that it works.

    Second, some traditions are useful simply because they are shared. There may be no reason to gather on one day
    rather than another, but without a fixed day, busy relatives would never gather at all. Similarly, rituals of
    mourning tell people what to do at a moment when they are incapable of deciding. Demanding a justification for
    each detail misses the point.

    Nevertheless, this benefit of the doubt has limits. Customs can also survive because they suit the powerful, and
    those who suffer from them were never consulted. Where a tradition causes evident harm, a merely possible hidden
    advantage is not a sufficient defence.

    In conclusion, the burden of proof should depend upon the cost. A harmless custom may be kept without any
    explanation, whereas a painful one owes an explanation to the people who endure it.
  abstract_measuring_what_matters: |
    It is widely claimed that whatever matters can be measured, and that decisions should rest on numbers rather than
    judgement. While measurement is indispensable, I would argue that this claim goes too far.

    Admittedly, numbers correct our impressions. People remember striking cases, favour those who resemble themselves
    and overestimate their own success. Counting exposes such errors, and it allows outsiders to challenge an
    authority that would otherwise say merely "trust us."

    However, most important qualities can be measured only indirectly. We cannot observe understanding or safety, so
    we record correct answers or reported accidents instead. The substitute is reliable while nothing depends on it.
    Once rewards are attached, people discover ways of moving the figure without improving the reality, for example by
    ceasing to report accidents. The measure is thus damaged by the very act of relying upon it.

    Furthermore, what is easy to count tends to displace what is not. Speed appears in a table immediately, whereas
    patience and trust show their effects years later, if at all. When the two conflict, the side with a number
    usually wins the argument, even though precision is no evidence of importance.

    Finally, figures cannot tell us how to weigh one good against another. Anyone who combines them into a single
    score has made a value judgement and hidden it in the formula.

    To conclude, measurement should inform judgement but cannot replace it, since somebody must still ask whether the
    number means what it used to mean.
  stadium_subsidy: |
    Madam Chair, the owner of our football club would like four hundred million dollars of public money for a new
    stadium. We beg to oppose, and I shall take his three promises in turn.

    First, he promises growth. But a family does not acquire a larger income because a stadium has been built. The
    hundred dollars it spends at the match is a hundred it would have spent at the cinema or the corner restaurant.
    The money merely crosses town, and much of it then leaves town in the pockets of players who winter elsewhere.

    Second, he promises jobs. Observe what kind: selling beer on ten afternoons a year. For the remaining three
    hundred and fifty-five days we shall possess a locked concrete bowl, moated by empty parking, on land where people
    might have lived and worked all week.

    Third, he promises to stay, which is the polite form of a threat to leave. I grant that losing the team would
    hurt; I have wept in those stands myself. Yet we paid for the present stadium on that same promise, and we are
    still paying off its bonds. A ransom, once paid, becomes a subscription.

    If the venture is as profitable as his brochure declares, any bank will be delighted to finance it. If it is not,
    why should a bus driver who cannot afford a ticket? Let him who keeps the gate receipts buy the gate. I urge you
    to reject the motion.
  dark_sky_streetlights: |
    There are children in this town who have never seen the Milky Way, though it passes over their beds on every clear
    summer night. We have hidden it behind an orange fog of our own manufacture. I submit that the council should
    shield every streetlamp and dim them after midnight.

    Consider, first, the sheer prodigality. Our handsome globe lamps fling nearly half their radiance upward, where
    there is no pavement to illuminate and no pedestrian to guide. We are taxed, nightly, to light the undersides of
    clouds. A simple hood would send that light to the ground and permit a smaller bulb to do the same work.

    Consider, next, our fellow creatures. The moth circles the lamp until it drops, leaving its flowers unvisited; the
    migrating warbler, which steers by the stars, is lured down among our windows. Nor are we exempt, as anyone can
    attest who has tried to sleep with a municipal moon outside the curtain.

    But what, my opponents cry, of safety? I answer that brightness and visibility are different things. A naked lamp
    dazzles the eye and deepens every shadow beyond its reach, so that the walker is displayed while the lurker is
    concealed. Low, even light serves her better, and crossings may remain fully lit.

    In closing, most pollution takes generations to undo. The river must be dredged and the soil carted away. This
    kind alone vanishes the instant we stop producing it, and the stars will be found exactly where we left them.
  robot_umpires: |
    Judges, we affirm that balls and strikes in professional baseball should be called by machine. Our standard is
    simple: the players' actions should decide the game.

    Our first contention is that the task exceeds human eyesight. A pitch arrives in about four tenths of a second,
    curving as it comes, and the umpire must locate it against an invisible box while crouching behind another man's
    head. That he is usually right is a marvel. But the misses cluster on the close pitches, the only ones for which
    we needed him.

    Our second contention is that the errors are not random. Catchers are coached and paid to tug a bad pitch toward
    the plate so that it looks good. The zone also tends to swell when the batter is ahead in the count and shrink
    when he is behind. Mistakes of that sort do not even out; they reward whoever is best at fooling the referee.

    Now, the negative praises the human element. So do we. The humans we bought tickets to see are the pitcher and the
    batter, and when a young hitter has the discipline to let a ball go by an inch outside, it is his human
    achievement that a wrong call erases. They add that cameras err too. Yes, by a fraction of that inch, and without
    caring which team is at home.

    In summary, keep the umpire for tags, interference and order, and relieve him of the one job no eye can do. Please
    vote affirmative.
  abstract_hope_versus_optimism: |
    It is the fashion to speak of hope and optimism as though they were twins. I contend that they are scarcely
    cousins, and that hope is by far the worthier of the two.

    In the first place, optimism is a forecast. It declares that things will probably go well, and like any forecast
    it is at the mercy of the evidence. When the news darkens, the optimist must either surrender his cheer or falsify
    his accounts. Hope asserts only that a good outcome is possible and worth the labour. It can therefore look the
    worst odds in the face without telling a single lie.

    In the second place, optimism is curiously idle. If all shall be well, why rise early? Here it joins hands with
    despair, its supposed enemy, for both regard the future as settled and both excuse us from attending. Hope alone
    supposes that the matter is undecided and that our own small weight may tell upon the scale.

    It will be objected that hope prolongs suffering, keeping the rejected suitor at the gate when he had better go
    home. The charge is just wherever the thing desired has become impossible. But the remedy is to find hope another
    object; the man who cannot hope for a cure may still hope for a reconciliation, or a peaceful spring.

    Let us, then, stop commanding the afflicted to look on the bright side, when there may be none. Let us ask instead
    what can still be saved, and offer to help carry it.
  abstract_right_to_be_wrong: |
    Mr. Speaker, this house believes that false opinions should be answered rather than forbidden. I offer three
    arguments, none of which requires you to think that falsehood is harmless.

    First, a ban needs a judge. My opponents speak as though truth itself would sit on the bench, but the seat will be
    filled by whoever holds power, and the opinion that power finds most obviously false is that it ought to be
    replaced. Before you forge this weapon, picture it in the hands of the party you trust least. They will have their
    turn.

    Second, prohibition does not persuade. The silenced man keeps his belief and gains a grievance. He repeats his
    error in private rooms where nobody is present to correct it, and he now has a splendid new argument: why would
    they gag me, if they could answer me?

    Third, truth needs the exercise. A generation that has never heard the case against its convictions holds them as
    passwords, without knowing the reasons, and will be routed by the first clever charlatan it meets.

    The opposition replies that lies travel faster than corrections. Often they do, and where words defraud a buyer or
    set a mob upon a house, the law rightly acts, for there is an identifiable victim and no time for reply. But a
    mistaken doctrine leaves us time.

    In conclusion, our only good ground for trusting a belief is that anyone may attack it and nobody has succeeded.
    Forbid the attack and you destroy that ground. I beg to propose.
  abstract_duty_to_unborn: |
    What has posterity ever done for us? So runs the old jest, and my opponents have spent ten minutes dressing it as
    philosophy. I maintain that we have real duties to people not yet born.

    To begin, distance in time is no better an excuse than distance in space. He who leaves broken glass on a path is
    answerable for the wounded foot, whether it comes tomorrow or in a hundred years. He need not know the walker's
    name. It is enough that there will be a walker, and that she will bleed as we do.

    Next, we are told that duty rests on exchange, and that the unborn can give us nothing. By that reasoning we owe
    nothing to infants or to the dying. Besides, we have been paid in advance. We did not invent the language we speak
    or plant the trees that shade us. The dead cannot be reimbursed; the only direction in which that debt can travel
    is forward.

    Finally, the other side protests that we cannot know what the future will want. Of its tastes, I agree, we know
    nothing. But we may safely guess that it will prefer water to poison, and our ignorance of the rest is a reason to
    leave it choices, and to be most wary of whatever cannot be undone.

    I do not ask that the living starve for the sake of their descendants. I ask that when we divide the costs, we
    stop assigning the largest share to the one party unable to attend the meeting.
  unpaid_internships: |
    Universities routinely award credit for unpaid internships and describe the arrangement as an opportunity. I argue
    that they should stop listing and accrediting such positions, because the practice sorts students by wealth while
    weakening the training it is meant to provide.

    The first problem is access. A summer in a capital city requires rent, fares and three months of forgone wages.
    Students who can absorb those costs acquire references, which later employers read as evidence of ambition. Family
    income is thereby converted into an apparently earned credential. Academic credit compounds the problem, since the
    intern now pays tuition for the privilege of working.

    The second problem concerns quality. An employer who pays for someone's time has a reason to make that time
    productive, which usually means teaching them something. Free labor can be left at the photocopier at no loss.
    Moreover, the university's endorsement helps firms classify the work as educational, although faculty rarely visit
    to check.

    One might object that requiring wages would reduce the number of placements, particularly at charities and small
    museums. It probably would. However, the positions most likely to vanish are those the host valued at less than
    minimum wage, and for worthwhile nonprofit placements the university could redirect the tuition it collects into
    stipends.

    In conclusion, a university cannot control the labor market, but it does control what it certifies. An institution
    that spends heavily to admit poorer students should not then place a toll between their degrees and their first
    jobs.
  lecture_recordings: |
    Several departments have stopped posting lecture recordings in an attempt to restore attendance. Although the
    empty seats are a legitimate concern, this essay argues that withdrawing recordings is the wrong response.

    First, the policy misidentifies who uses them. In my statistics course, the viewing data showed that most students
    watched segments of under ten minutes, concentrated around two difficult derivations. That pattern suggests people
    who attended and needed a second pass. For students working in a second language, the ability to pause is often
    the difference between copying a sentence and understanding it.

    Second, absence is not always a preference. Students have shifts, children and contagious illnesses. Offering
    recordings only on request, as my department proposes, requires them to disclose private circumstances and obtain
    documentation, while giving lecturers a new pile of excuses to adjudicate.

    The strongest counterargument is that recordings encourage procrastination: students intend to catch up, then
    attempt twelve weeks at double speed before the exam. This certainly happens. Yet it can be addressed directly,
    through short weekly quizzes that make falling behind visible early. Seminars on sensitive topics, where a
    microphone would inhibit discussion, can reasonably remain unrecorded.

    Finally, if a video is a complete substitute for a class, that tells us something about the class. My fullest
    lecture is recorded, but we spend a third of it solving problems with immediate feedback.

    Departments should therefore keep the recordings and make the live hour offer something that they cannot capture.
  organ_donation_default: |
    In many countries, far more people say they support organ donation than ever join a register. This gap is the main
    argument for an opt-out system, under which adults are presumed to be donors. I support the change, although I
    will suggest that its effects are commonly overstated.

    The ethical case begins with the observation that every default makes mistakes. Opt-in buries the organs of people
    who would have given them; opt-out risks taking organs from people who would have refused. Where most citizens
    favor donation, the second rule misrepresents fewer of them. Furthermore, those with strong objections are more
    likely to complete a form than those with mild goodwill, provided that refusal is simple and well publicized.

    However, legislation alone does not produce transplants. Only a small share of deaths occur in circumstances that
    permit donation, and doctors rarely proceed against a family's wishes. Spain, the usual example, adopted presumed
    consent in 1979, but its rates rose substantially only after it placed trained coordinators in hospitals a decade
    later. Intensive care beds and skilled conversations appear to matter more than the statute.

    Critics also warn that presuming consent could damage trust among groups already wary of medicine. For this
    reason, relatives should still be consulted, and the transplant team kept separate from the doctors treating the
    patient.

    In conclusion, opt-out is the better default, but a government that changes the law without funding the hospitals
    will have lengthened its list of donors and done little for its list of patients.
  abstract_judging_the_past: |
    Should people in the past be judged by present moral standards? The usual answer is that they were products of
    their time. I will argue that this defense can reduce blame, but that it does much less than is generally
    supposed.

    First, we must distinguish the wrongness of an act from the guilt of the agent. A cruelty harmed its victims
    whether or not anyone had the vocabulary to condemn it. Indeed, if standards applied only within their own period,
    we could not describe the end of any injustice as progress; it would be a mere change of fashion.

    Second, the phrase "their time" implies a consensus that seldom existed. The victims also lived at that time, and
    they usually objected. To treat the opinions of the powerful as the opinion of the age is to repeat the original
    exclusion. The relevant question is therefore whether a person had access to the opposing argument, and whether it
    was profitable not to hear it.

    Nevertheless, there is something cheap about retrospective condemnation. We inherited our better views without
    effort or risk, and most of us, placed in those circumstances, would have conformed. It is reasonable to blame the
    ordinary follower less than the architect, and to admire the dissenter more than ourselves.

    In conclusion, we may judge past actions by the best standards we have, while judging past people by what they
    could have known. The exercise is most useful when it leads us to ask which arguments we currently find it
    profitable not to hear.
  abstract_privacy_nothing_to_hide: |
    It is frequently said that those who have nothing to hide have nothing to fear from being observed. This essay
    contends that the argument fails, because it assumes that concealing wrongdoing is the only function of privacy.

    To begin with, relationships are constituted partly by selective disclosure. We tell a friend what we would not
    tell an employer, and that difference is much of what makes the person a friend. If everything were known to
    everyone, there would be nothing left to confide. Nothing shameful need be involved for this to be a loss.

    Furthermore, thought requires a space for drafts. People arrive at considered beliefs by trying out foolish ones.
    Someone who expects every experiment to be recorded will keep to what is already acceptable, and this narrowing
    occurs even if no penalty is ever imposed.

    Most importantly, the observed person does not decide what counts as suspicious. Innocent facts can be assembled
    into a misleading pattern, and records outlast the rules under which they were collected. To say that I have
    nothing to fear is thus to vouch for the competence and goodwill of every future reader.

    Admittedly, privacy also shelters abuse, and it cannot be absolute. But that supports intrusion where there are
    specific grounds, reviewed by someone independent. It does not support watching everyone in case grounds should
    appear.

    In sum, the slogan places the burden of explanation on the wrong party. Knowledge about a person is power over
    that person, and it is those seeking power who should have to give reasons.
  abstract_experts_and_democracy: |
    As public problems become more technical, some argue that decisions should be transferred from voters to experts.
    While expertise is essential to good government, I believe this proposal misunderstands what political decisions
    are.

    First, nearly every such decision contains two questions: what will happen if we act, and whether that result is
    worth its cost. Specialists are better than the rest of us at the first. Their training gives them no comparable
    authority over the second, since no quantity of data establishes how much liberty should be traded for safety, or
    how much present comfort for future wealth.

    Second, expertise is narrow by design. Each profession attends to the harm it was created to prevent and tends to
    treat other harms as side effects. When the professions disagree, someone must arbitrate, and there is no
    specialist in everything. Ordinary citizens also possess one kind of knowledge that officials lack, namely what it
    is like to live under the policy.

    It may be objected that voters are poorly informed and shortsighted. Often they are, which is why democracies
    sensibly delegate certain tasks to independent bodies. However, the goals of those bodies are set publicly, and
    the delegation can be withdrawn. The case for elections has never been that majorities are wise; it is that rulers
    who cannot be removed have little reason to notice their mistakes.

    In conclusion, experts should tell us what the options are and what each will cost. The choice among them belongs
    to those who will pay.
  driverless_sixth_grader: |
    I think driverless cars are a good idea, but only after they get tested a lot. They could help people who can't
    drive, and they would pay attention better than people do.

    My first reason is my grandpa. Last year his eyes got bad and the doctor said he had to stop driving. Now he has to
    wait until Saturday for my mom to take him to the store. He used to go fishing whenever he wanted and now he mostly
    watches TV. If he had a car that drove itself he could just tell it to go to the lake. I bet there are a lot of
    grandpas like him.

    My second reason is that people get distracted. When I ride the bus I can see down into the cars, and one morning I
    counted seven drivers looking at their phones. One man was eating cereal! A computer doesn't get hungry or sleepy
    and it doesn't care if somebody texts it. It also has cameras on every side, so it might see a kid on a bike that a
    person would miss.

    Some people say computers mess up, and that is true. My school laptop freezes about once a week. It would be really
    scary if a car did that on the highway. That is why the cars should have a backup computer that pulls over if the
    first one breaks. They should also have to pass a driving test in the rain and in the dark, like a harder version of
    the one my sister took.

    In conclusion, if driverless cars can pass the tests we should let them on the road. There would be less crashes,
    and my grandpa could go fishing again.
  driverless_english_learner: |
    Nowadays many companies are developing the car without driver. Some people believe it will solve all traffic
    problems. In my opinion this technology is not ready for most of places, and governments should permit it slowly.

    First, the real street is more complicated than the test street. I come from Hanoi, where hundreds of motorbikes
    enter to the crossing in same moment. We decide who goes first by looking the face of other person, or by small
    movement of hand. A machine which learned in wide American roads does not know this language. Maybe it will stop and
    wait forever, or worse, it will guess wrong. So a good result in one city cannot prove it is safe in another city.

    Second, we must think about the workers. My uncle drives taxi since twenty years, and with this money he sent two
    daughters to university. He is now fifty-four. People say that new technology creates new jobs, and I agree, but
    these jobs are for engineers, not for him. If the change comes during fifteen years, old drivers can retire and
    young people can choose different career. If it comes in three years, many families will lose their only income.

    Of course, I must admit that human drivers cause many accidents, especially when they drink alcohol or feel tired.
    This is strong reason to continue the research. However, we can already receive a part of this benefit with
    automatic brakes and warning systems, while the person still keeps the wheel.

    To sum up, I am not against driverless cars forever. They should begin in simple places, for example airport roads,
    and go to the difficult places only after they show good evidence.
  driverless_debater: |
    The question is not whether driverless cars will ever crash. They will. The question is whether they can crash less
    often than the drivers they replace, and whether the law can hold someone responsible when they do. I contend that
    both conditions can be met, and that states should therefore license them.

    First, consider the status quo. Roughly forty thousand people die on American roads in a year. Alcohol, speeding and
    distraction appear in those reports again and again. We have spent decades on slogans and fines, yet people still
    drink and still text. Software does neither. My opponents must defend the drivers we actually have, including the
    one leaving a bar at two in the morning.

    Second, machines can share their lessons. When a teenager misjudges an icy curve, at best one teenager learns
    something. When an automated car misjudges it, engineers can replay the event and send a correction to the entire
    fleet.

    The strongest reply is that machines also share their defects: one bad update could endanger thousands of passengers
    at once. I grant that. But it is an argument for releasing updates in stages and giving regulators the power to
    ground a fleet, as they can ground an aircraft model. It does not justify a ban. Nor is liability an unsolvable
    puzzle. If the company does the driving, the company pays for the damage. Write that into the license, require every
    collision to be reported, and manufacturers will have a powerful financial reason to be careful.

    Finally, weigh the two possible errors. If we license cautiously and the cars disappoint, we can withdraw the
    permits. If we prohibit them and they would have worked, we cannot bring back the people who died in the meantime.
    Because only one of those policies lets us discover and correct our mistake, I urge you to affirm.
  driverless_test_coach: |
    Advertisements for driverless cars invariably show an empty road. The passenger reads, the scenery glides past, and
    nobody else seems to have bought one. That omission points to a problem which even flawless engineering will not
    solve: by making car travel effortless, automation may produce far more of it. Cities should welcome these vehicles
    only if they are prepared to charge for the space they occupy.

    At present, traffic is restrained partly by its own unpleasantness. A commuter declines a house sixty miles from the
    office because she cannot face the drive. Let her sleep through the journey, and the house becomes attractive. Once
    she arrives, she may find it cheaper to send the car home than to park it, turning two daily trips into four. Each
    decision is sensible for her; repeated across a region, such decisions fill the highways with vehicles, many
    carrying no one at all.

    Enthusiasts answer that automated cars will follow one another closely and so use roads more efficiently. On
    highways, eventually, they may. Downtown, however, a car must still wait for pedestrians and stop at the curb,
    however quick its reflexes. Moreover, our experience with widening roads suggests that spare capacity soon attracts
    new trips.

    None of this cancels the technology's promise. For a blind adult or an isolated retiree, a car that needs no driver
    could mean employment, company and independence. The task is to secure those gains while discouraging waste. A fee
    for each mile driven at busy hours, higher for empty vehicles and discounted for disabled riders, would do much of
    the work. The proceeds could fund frequent buses, perhaps automated themselves.

    The last century's cities embraced the automobile first and counted its costs afterward. This time we can see the
    costs approaching, and we should set the terms before habits and neighborhoods have formed around a free ride.
  home_classes_middle_schooler: |
    Our district is thinking about letting students attend classes from home all year. I did online school for two
    months after I had surgery on my leg, so I know what it is like. I think it should be for emergencies only.

    The biggest problem is that it's hard to get help. In a regular classroom my math teacher walks around and looks at
    our papers. She can tell I'm confused before I even raise my hand. On the computer she could only see my forehead. I
    was too embarrassed to unmute and ask a question in front of everybody, so I just nodded. When I came back I found
    out I had been doing negative numbers wrong for three weeks.

    Another problem is that home is full of distractions. My baby brother cried during science, the dog barked at every
    truck, and my games were one click away. I would like to say I never clicked on them, but I did. If the plan only
    works for kids with a quiet room and perfect self control, it is not going to work for most seventh graders.

    Also, it gets lonely. When a video class ends, everybody just disappears. There is no hallway or lunch table. I
    didn't realize how much of being friends happens in those little in between times until I didn't have them.

    I will admit there were good parts. I got to sleep an extra hour, and without the online classes I would have missed
    two whole months. That is why the school should keep them for kids who are sick or hurt. But it's kind of like my
    crutches. I was glad to have them when I needed them, and I still got around a lot better once I could walk.
  home_classes_english_learner: |
    Should the students have the option of attend classes from home? I think yes, because for some of us the most
    difficult part of the school is to arrive there.

    I live in a village in the mountains and my high school is in the city. Every day I take two buses, one hour and
    half for going and the same for return. When I sit in the first class I am already tired. In the season of rains
    sometimes the road is closed and I lose all the lessons of that day. If I could connect from my house two days in
    the week, I would have six hours more for study and sleep. Also my parents would spend less money in tickets.

    Another advantage is the recordings. Some of my subjects are in English, and the teachers speak very fast for me. I
    have shame to ask them repeat three times. But one time my biology teacher recorded her explanation, and I could
    stop the video, search the word and listen again. In that exam I got my best grade. I was not more intelligent that
    week, only I had the time for understand.

    Many people say that students in the house become lazy and don't make friends. It can happen, I have a cousin who
    put the class and continued sleeping. For this reason I think the school must put conditions. The student should
    come in person for laboratories and exams, and if his grades go down, he returns to come every day. Also the school
    needs to lend computers, because if not, the option is only for the rich families.

    In conclusion, studying from home is not the best for everybody, but the students don't have all the same life. With
    clear rules, it gives a more fair opportunity to who lives far.
  home_classes_high_schooler: |
    Last fall I wanted to take calculus, and so did exactly three other people at my school. That wasn't enough to hire
    a teacher, so we were allowed to stay home first period and join a live class from a school ninety miles away.
    Because of that experience, I believe high schoolers should be able to take some classes from home, though not their
    whole schedule.

    The main benefit is access. A student's choices shouldn't depend on how many people happen to live in her town.
    Small schools like mine can't afford teachers for computer science, Chinese and advanced physics, but ten small
    schools sharing those teachers can. People often compare an online class to a great in-person class and point out
    that it's worse. They may be right, but my other option was study hall.

    Learning from home also forced me to manage my own time. Nobody was standing over me, and I failed the second quiz
    because I kept telling myself I would rewatch the lesson later. After that I made a schedule and started emailing
    questions the same day I had them. I would much rather learn that lesson now than in college, when I'm paying for
    it.

    Still, I wouldn't want to do it all day. One of the four of us stopped logging in around November, and it took the
    online teacher two weeks to find out he was looking after his sick mom. It was our English teacher who noticed,
    because she saw how exhausted he looked every afternoon. Schools do more than deliver information, and some of what
    they do requires being in the same room.

    A limit of two home classes per semester, with a weekly check-in at school, would be a reasonable policy. Students
    would get the courses they need, and there would still be an adult who notices when something is wrong.
  home_classes_debater: |
    I oppose the motion that every pupil should have the right to attend classes from home. The proposition calls it a
    harmless choice: those who like the classroom can stay, and those who do not can leave. I will show that the choice
    affects everyone, and that it is most tempting to those it is most likely to hurt.

    Begin with the teacher. Under this motion she has twenty pupils in front of her and ten on a laptop. If she walks
    among the desks, she abandons the screen. If she stays at the screen, she abandons the desks. Experiments and group
    work give way to slides, because slides are the one thing both audiences can see. The children who chose to come in
    now receive an online lesson with a bus ride attached. We could hire a second staff, of course, but the proposition
    has promised that this plan saves money. They cannot have both.

    Next, ask who stays home. Some will be organized pupils with desks and attentive parents, and they will manage.
    Others will be the boy who is already behind and would prefer that nobody noticed, or the girl whose family needs a
    free babysitter. Compulsory attendance protects those children. Remove it, and dropping out becomes as easy as
    switching off a camera.

    My opponents speak movingly about bullying, and I accept that some pupils dread the building. But consider what
    their remedy means in practice. The victim withdraws to a bedroom while the bully keeps the laboratory, the library
    and the football team. An overworked principal may well call that case closed. I would not.

    Where illness or real danger makes attendance impossible, grant an exception and support it properly. That requires
    no universal right. For everyone else, the school's duty is to make the classroom worth attending, and I ask you to
    reject the motion.
  electoral_sixth_grader: |
    In social studies we learned that the person with the most votes doesn't always get to be president. At first I
    thought I heard it wrong. It is because of the Electoral College, which is not even a college. I think we should get
    rid of it and just count everybody's votes.

    The way it works is each state gets a number of electors, and in almost every state the winner gets all of them. We
    tried it in our class with tables for states and we voted on pizza or tacos. Pizza won three tables by 3 to 2. Tacos
    won the other two tables by 5 to 0. So tacos had 16 votes and pizza only had 9, but pizza won because it had more
    tables. Even the pizza people said that was weird. This happens in real life too, like in 2000 and 2016.

    Another reason is it makes people not want to vote. My uncle says he doesn't bother because our state always picks
    the same party. If all the votes in the country got added together, his vote would still help his person even if all
    his neighbors picked the other one. Then maybe he would go.

    Some people say the Electoral College protects small states. I understand that, because nobody likes to be ignored.
    But small states already get two senators, the same as the giant ones. The president is supposed to be for all the
    people, so I think each person should count the same amount no matter where their house is.

    That is why I would change the rule. We pick governors by who gets the most votes and that works fine. We should
    pick the president that way too.
  electoral_english_learner: |
    When I moved to United States from Korea, I was surprised that citizens do not choose the president directly. In my
    country we add all votes and the first place wins. After studying about Electoral College, I understand its purpose
    better, but I think it needs a reform.

    The purpose comes from history. America began as separate states, and they were afraid to lose their power in a big
    union. Even now each state manages own election. I think there is a practical merit in this. If the result is very
    close, people need to count again only in one or two states, not in whole huge country.

    However, the winner-take-all rule makes serious problem. I lived first in California and now I live in Pennsylvania.
    In California I almost could not feel there is an election. In Pennsylvania, candidates visit every week and our
    mailbox is full of their papers. The farmers in California also have worries, such as lack of water, but nobody
    comes to listen because result of that state is already known. It is hard to say this is equal treatment.

    Some people want to abolish the system completely. But changing the Constitution needs agreement of three fourths of
    states, so it is not realistic in near future. My suggestion is that states divide their electors by proportion. If
    a candidate receives forty percent, he takes about forty percent of electors. Then losing side also has a reason to
    vote. The weak point is that no state wants to do it first and help the other party, so states of both sides should
    promise to start in same year.

    In conclusion, America can respect its states and also hear more of its voters. Dividing the electors is not perfect
    answer, but it is better than throwing away the minority's voice in almost every state.
  electoral_debater: |
    My opponents have one excellent slogan, that the candidate with the most votes should win. But to abolish the
    Electoral College they need a working replacement, and I ask you to judge that replacement as strictly as they judge
    the present system. I offer three reasons to keep what we have.

    First, the College rewards breadth. Once a candidate has carried a state, additional votes there earn nothing, so
    she must go and persuade people somewhere less friendly. Under a national tally, squeezing more turnout from a
    devoted region is just as valuable as winning over a divided one. In a country already this polarized, we should
    hesitate to pay candidates for preaching to the converted.

    Second, it contains disputes. Florida in 2000 was an ordeal, but it was an ordeal in one state. Make the national
    margin decisive, and in a close year every precinct in America becomes worth a lawsuit. States also differ on
    identification, mail ballots and eligibility. Pool their votes, and you will soon need a single national rulebook,
    written by whichever party controls Washington.

    Third, the most votes need not mean a majority. In a field of five, a president could be elected with thirty
    percent. My opponents may add a runoff, but then their simple reform has become two national elections.

    I concede the cost. The popular vote loser has taken office twice since the start of 2000, and the frustration of
    those voters is legitimate. Yet parliamentary democracies such as Canada also sometimes give power to the party with
    fewer total votes, because they too represent places as well as individuals. As for the complaint that swing states
    get all the attention, the list changes. Ohio was once the great prize while Georgia was ignored.

    We are a federation, and we choose our president as one. Until the alternative answers these three problems, vote to
    retain the College.
  electoral_test_coach: |
    An election has two jobs: to select a winner and to give the losers a reason to accept the result. The Electoral
    College usually accomplishes the first, but it is poorly suited to the second. Americans should replace it with a
    direct vote, whose justification any disappointed citizen can understand.

    The system's central defect is that it makes a ballot's influence depend on an address. Wyoming has more than three
    times as many electors per resident as California. Meanwhile, the six million Californians who voted Republican in
    2020 secured no electors whatever, and neither did the five million Texans who voted Democratic. These citizens were
    counted, certainly, but their numbers were discarded before the decisive sum was taken.

    Defenders reply that the arrangement compels candidates to respect small and rural states. The campaign calendar
    suggests otherwise. Nominees seldom trouble themselves with Vermont or North Dakota; they return, week after week,
    to a handful of closely divided states, several of them large. Nor could a candidate win a direct election by
    courting only the great cities, since the ten largest together hold less than a tenth of the population.

    A more serious objection appeals to the judgment of the framers. Yet they devised the College as a compromise, for a
    nation with slow communications and a narrow franchise, and found it necessary to amend the procedure as early as
    1804. Later generations transferred the election of senators to the people without destroying the states. Revision
    is as much a part of the constitutional tradition as reverence.

    A national vote would require common recount standards and some provision for a fractured field. Those are real
    tasks, but other large democracies have managed them. In exchange, the country could offer every defeated voter the
    same honest explanation: your ballot weighed as much as anyone's, and more of your fellow citizens chose the other
    candidate.
  homework_sixth_grader: |
    Do you know what I was doing at 9:30 last night? I was coloring a map of Egypt and trying not to fall asleep on it.
    I think sixth graders should get less homework, and it should only be the kind that helps you learn.

    First of all, we don't have that much time. I get off the bus at 4:00. Then I have to watch my sister until my dad
    gets home, and then there is dinner and dishes. Each teacher says their homework is only twenty minutes, but I have
    five teachers. That is a hundred minutes! I don't think they know because they never add it up together.

    Second, if you don't get it, there is nobody to ask. One time I did thirty fraction problems and I flipped the wrong
    fraction on every single one. So really I practiced doing it wrong thirty times. My friend Maya got them all right
    because her mom is an engineer and checked them. It doesn't seem fair to get a grade on who lives at your house.

    My teacher says homework is like practicing a sport, and I agree a little bit. I did get better at spelling from
    going over the words. But my soccer coach doesn't make us practice until bedtime, because he knows tired kids get
    sloppy. Five problems would be enough to show if we understand it or not.

    My idea is that the teachers should share a calendar and take turns, so there are only two subjects a night. Then we
    could do a good job instead of rushing, and I might remember something about Egypt besides that I ran out of yellow.
  homework_english_learner: |
    Many students say homework is waste of time and the schools must cancel it. I understand this feeling, but I am not
    agree. I believe a small homework every day is necessary, and my reason is from my own experience as adult student.

    Two years ago I started English course in the evening. The first teacher was very kind and she never gave us
    homework, because she knew we are all working. In the class I understood everything and I was happy. But the class
    was only Monday and Thursday, and when Thursday came, the words of Monday were gone from my head. The second teacher
    asked us to write five sentences each night about our day. It took fifteen minutes only. After three months I could
    speak with the doctor of my son without translator. The memory needs to meet the same thing many times, and the
    class alone cannot give this.

    Also, homework shows you the truth. When the teacher solves on the board, it looks easy and you think that you know.
    When you are alone with the white paper, you discover what you don't know. Then next day you come with a real
    question.

    On the other hand, I see that too much is harmful. In Egypt my niece studies until midnight, and sometimes she
    copies from her friend just to finish. She learns nothing from this except to hate the school. But the mistake here
    is the quantity. If somebody takes too much medicine and becomes sick, we correct the dose, we don't close the
    pharmacy.

    Finally, I think teachers should keep homework, but make it short and always correct it. When the student sees that
    somebody reads his work, he feels it deserves his time.
  homework_high_schooler: |
    Every morning before first bell, you can find half of my grade sitting in the cafeteria copying each other's
    worksheets. Most of them aren't lazy. They have just figured out that homework is graded on whether it's filled in,
    not on whether they learned anything. I think high schools should keep assigning homework but stop counting it in
    our grades.

    A grade is supposed to tell people what you know. In my chemistry class homework is thirty percent, so someone who
    copies every night and gets D's on the tests can end up with a better grade than my lab partner, who gets B's on the
    tests but closes at a restaurant four nights a week and misses assignments. If a college looked at those two
    transcripts, it would be wrong about which one understands chemistry.

    Points also make us hide our mistakes. When I'm stuck on a graded problem, I look up the answer, because leaving it
    blank costs me. Then my teacher sees thirty perfect papers and moves on. If nothing was at stake I could write "I
    got lost at this step," which is the thing she actually needs to know.

    The obvious objection is that nobody would do it. Honestly, at first a lot of people wouldn't. But my geometry
    teacher tried this last year and found a way around it. He gave a short quiz every Friday based on the practice
    problems, and you could only retake it if you showed him that you had done them. By October most of us were doing
    the practice, and copying had basically stopped because it didn't get you anything. Freshmen might need more
    reminders than seniors, but they can still see that connection.

    Practice matters, and there isn't enough time for all of it in class. That is exactly why schools should stop
    rewarding us for faking it.
  homework_test_coach: |
    Arguments about homework tend to proceed as though a child of seven and a student of seventeen were the same
    creature. One side praises discipline, the other mourns lost childhood, and each is thinking of a different pupil. A
    sensible policy would assign almost nothing in the early grades and increase the load as students become able to
    work alone.

    For young children, the case for nightly worksheets is weak. A second grader can rarely diagnose her own confusion,
    so the assignment passes to whichever adult is available. In one household it becomes a private lesson; in another,
    a tearful quarrel; in a third, where the parent works evenings, it stays in the backpack. The teacher learns a good
    deal about these families and rather little about the child. The same half hour would be better spent on a story, a
    game or an earlier bedtime.

    By high school, the calculation has changed. A class cannot discuss a novel that no one has read, and reading it
    aloud together would consume the very hours meant for discussion. Likewise, a research paper demands stretches of
    solitary thought that a fifty-minute period cannot supply. Here, work outside class makes possible a kind of
    learning that would otherwise not occur.

    Some parents fear that children who do not acquire the habit early will never acquire it. Habits do need
    cultivating, but they need not be cultivated a decade in advance. Short assignments in the middle grades leave ample
    time. Others observe, rightly, that teenagers also have unequal homes. Schools should answer that concern with
    staffed study rooms, late buses and firm limits on the total assigned, since lowering expectations would hurt most
    the students who have no other route to advanced work.

    Before claiming part of a family's evening, then, a teacher should be able to say what the task will teach and
    whether the student can do it unaided.
  zoos_sixth_grader: |
    Some people think all zoos should be closed because it is mean to keep animals in cages. I love animals too, but I
    think good zoos should stay open.

    One reason is that zoos can save animals from going extinct. I did my science report on the California condor. In
    the 1980s there were less than thirty left in the whole world. Scientists caught them and brought them to zoos, and
    the keepers fed the babies with a puppet that looked like a condor so they wouldn't get used to people. Now there
    are hundreds and a lot of them are flying around in the wild. Without zoos there would probably be zero.

    Another reason is some animals can't go back. Our zoo has a sea lion named Pepper who is blind. She was found on a
    beach and she was really skinny because she couldn't catch enough fish. If the zoo closed, where would she go? Being
    free would not be very good for her.

    Also zoos make you care. I saw lots of videos of turtles before, but then a keeper let us look at a real one up
    close and showed us a jar of plastic that came out of its stomach. Now I pick up trash when we go to the river. None
    of the videos made me do that.

    It is true that some zoos are bad. On vacation I saw a bear in a little cement pen and he just walked back and forth
    the whole time. I felt sick about it. I think inspectors should shut places like that down and move the animals
    somewhere better.

    So we should close the bad zoos and help the good ones. That would be the best thing for the bear and for Pepper
    too.
  zoos_english_learner: |
    When I was child in Poland, I liked very much to visit zoo with my grandmother. Last winter I went again after many
    years, and I came out with different opinion. Now I think that zoos should not keep the large wild animals.

    The first argument is lack of space. In nature elephant walks many kilometers every day together with big family.
    The elephant which I saw was standing alone in concrete hall, because outside was too cold, and all the time she was
    moving her head from left to right. As child I thought that she is dancing. Later I have read that such repeating
    movement is often sign of stress. She had food and veterinarian, but it is not enough for so intelligent animal.

    Secondly, I have doubts about education. I observed the visitors during some time. Most of them stayed maybe one
    minute, made a photo and went further, without reading any informations. And what can we learn from tiger who lies
    behind the glass? We see his size and color, but not how he hunts or protects territory. Good documentary film shows
    much more.

    The defenders say that zoos rescue endangered species. Sometimes it is true, and in my country we are proud of
    European bison, which returned to the forest thanks to animals from captivity. But exactly this is the difference:
    there was a plan to return. Majority of animals in zoo will never be released, and their children also not. For real
    rescue we can use quiet reserves in proper climate, not the center of noisy city.

    Summing up, zoos should concentrate on species which they can keep well and give back to nature. Children will be a
    little disappointed without elephant, but one nice afternoon for us is not worth fifty years of such life for her.
  zoos_high_schooler: |
    I spent last summer selling snow cones at our city zoo, and I started the job assuming zoos were basically animal
    prisons with gift shops. I ended it thinking they are worth keeping, as long as they have to prove that they do the
    good they advertise.

    What changed my mind was a building most visitors never see. Behind the reptile house, two keepers raise thousands
    of tadpoles of an endangered toad and release them into ponds every year. Nobody would buy a ticket to look at those
    toads. People pay for the giraffes, and the giraffes pay for the toads. Critics say the money should go straight to
    protecting habitat instead, but that assumes the money would still exist. A family that spends eighty dollars on a
    Saturday at the zoo isn't going to mail it to a wetland if the zoo closes. They're going to go to the water park.

    However, that argument only works if the money really gets there. Our zoo had the word "conservation" on every cup
    and napkin, but when I looked up its annual report, it had spent more on marketing than on all its field projects
    put together. It also only works if the animals on display have decent lives. The otters seemed to be having a
    better summer than I was. The polar bear, lying in one strip of shade in July, did not. I don't think any number of
    toads makes up for that.

    This is why I would attach two conditions to a zoo's license. It should have to put a set share of its income into
    protecting wild animals, and it should have to give up any species that independent vets say it can't keep healthy.
    Some zoos would fail and close. The ones left would be places where I could hand someone that cup without feeling
    like I was lying.
  zoos_debater: |
    Confining a creature that can suffer requires a justification, and the burden lies with whoever holds the key. Zoos
    offer three: conservation, education and safety. I will test each, and argue that the traditional zoo should be
    phased out.

    Take conservation first. My opponents cite the Arabian oryx and the black-footed ferret, and those recoveries are
    real. But they cannot use a few species to justify an entire collection. Meerkats are not endangered. The lion born
    in a city enclosure is not bound for the savanna. Where breeding for release does work, it usually works best away
    from crowds, since an animal that grows comfortable with humans is badly prepared for the wild. Our side would keep
    those breeding centers. The opposition must explain why we also need the exhibits.

    Second, education. We are told that children will not care about animals they have never seen in person. Anyone who
    has met a six-year-old dinosaur expert knows better. People campaigned to save the great whales without ever keeping
    a blue whale in a tank. Even if a visit adds some enthusiasm, it must add enough, beyond films and local wildlife,
    to warrant a lifetime of captivity. That has been asserted today but not shown.

    Third, safety. Yes, many zoo animals outlive their wild relatives. But length is only one measure of a life, and a
    wolf that wears a track along its fence is giving us evidence about the others.

    The best objection to my case is financial: tickets fund some valuable fieldwork. We would have to replace that
    money through grants and donations, and I do not pretend it would be effortless. But a gradual change gives us
    decades to do it. Stop breeding for display, care for the existing animals until they die, and turn the best
    facilities into rescue centers. That preserves what zoos do well and ends what they cannot justify.
reasoned_test:
  bravery_and_fear: |
    Can you be brave if you are scared? I think you can, and I even think you have to be scared or it doesn't count.

    My cousin Dante will jump off anything. He went off the high board when he was five and he was laughing the whole
    way down. Everybody says he is so brave. But I asked him once and he said it just feels fun to him, like eating
    pizza. Nobody gets called brave for eating pizza.

    Then there is a girl in my class who stutters. When we did our state reports the teacher said she could give hers at
    lunch with nobody watching. She said no thanks. Her paper was shaking so much I could hear it from the third row,
    and it took her a long time to get Minnesota out, but she finished. I think she was braver than Dante because she
    had something inside telling her to quit and she had to beat it.

    But just doing a scary thing isn't enough. If you run across the highway on a dare you are probably scared, but that
    is only dumb, because there is nothing on the other side worth getting hit for. It might be braver to say no and get
    called a chicken.

    So I think being brave has two parts. You are afraid, and you have a good reason to go ahead anyway. That means you
    can't always tell who is brave by looking.
  kind_lies: |
    I used to think it was fine to lie if it made somebody happy. Now I mostly don't, because of what happened with my
    drawing.

    Last year I drew a horse for the art contest and I showed my best friend. She said it was perfect. So I turned it
    in, and when it was hanging in the hall some boys pointed out that the back legs bent the wrong way. My friend said
    she noticed that too but didn't want me to feel bad. Well I felt bad anyway, only now it was too late to erase
    anything. Her lie didn't get rid of the bad feeling. It just saved it for later.

    The other problem is that now when she says she likes something I don't know if she means it. She might really love
    my new drawings but she has no way to tell me, because she already used the same words on the horse.

    Some people say what about when your grandma gives you an ugly sweater. That is a hard one because you can't fix the
    sweater and she worked on it for a month. But I think you can look for something true to say. You can say it is
    warm, or thank you for making it just for me. It takes a little longer to think of than a lie does.

    If a robber asked where my brother was hiding, of course I would lie. But friends are not robbers, and they should
    be able to believe you.
  fair_versus_equal: |
    Does fair mean everybody gets the same? My little brother thinks so. He counts the blueberries in our pancakes. But
    I think fair and same are different things.

    First, people need different stuff. I wear glasses and they cost two hundred dollars. My brother did not get two
    hundred dollars that day. If my parents had to keep it the same they could buy him glasses he doesn't need, or they
    could let me keep squinting. Both of those are silly. What we both got is being able to see, only his was free.

    Second, sometimes people do different amounts of work. If I rake our neighbor's leaves for three hours and my friend
    comes for the last ten minutes, we should not split the money in half. That would be like him taking some of my
    afternoon.

    There are times when the same is right though. When there is a cake at a party, nobody needs it and nobody earned
    it, so you should cut it even. And everybody should get one vote for class president, even the popular kids, because
    it is everybody's class.

    So here is my rule. Start out giving everyone the same, and only change it if you have a reason you could say out
    loud to the person who gets less. "She can't see the board" is a reason like that. "I like her better" is not. My
    brother can keep his half of the blueberries.
  use_of_boredom: |
    Most kids think being bored is the worst, but I think a little of it is good for you. It is kind of like being
    hungry. It doesn't feel nice, but it makes you get up and look for something.

    In July a storm knocked out our power for three days. The first day I just laid on the floor and complained. The
    second day I got so sick of the floor that my sister and I started making a town out of cereal boxes. It had a jail
    and a newspaper and its own money. We still play it. Those boxes were in the garage all year, but I never thought of
    using them, because whenever I got even a tiny bit bored I watched a video and the feeling went away. The videos
    were like chips that spoil your dinner.

    Being bored also tells you what you like. I was bored at every single baseball practice, but I can look at bugs for
    two hours. If I never got bored I wouldn't know the difference and I might still be standing in right field.

    It is not good when you are stuck, though. If you finish your test early and have to sit there with your hands
    folded, you can't go make anything, so the feeling is wasted. That is when kids start kicking chairs.

    That is why I think boredom is only useful if you are allowed to do something about it. Parents should let us be
    bored, and then not get mad about the boxes.
  what_makes_a_leader: |
    Some people think the best leader is the one who is the best at the thing. I disagree. I think it is the one who
    makes the other people better at it.

    On my robot team we picked Owen for captain because he could code the fastest. Whenever somebody messed up he said
    "just let me do it." Pretty soon he was doing all of it and the rest of us were sorting the pieces by color. Then he
    got the flu on the day of the first meet. None of us even knew how to start the program. We got last place.

    After that Priya was captain. She was only medium at coding. But she asked everybody what they wanted to learn, and
    when you got stuck she sat by you and kept her hands in her lap. It was really slow at first. By spring we had five
    people who could fix the robot, so we could work on three problems at once, and we got fourth.

    A leader does have to know something. If Priya knew zero about robots she couldn't have told a good idea from a bad
    one. But she only had to know enough, not the most.

    Even the smartest person only has two hands, and the whole reason for having a team is that the job is too big for
    two hands. So if you want to find out if someone is a good leader, watch how the team does when they are home sick.
  money_and_happiness: |
    Many people say money cannot buy the happiness. I notice that people who say this usually have enough money. In my
    opinion money can remove many kinds of sadness, but after that its power becomes small.

    When I was child, my father lost his job in the shoe factory. My parents loved each other, but every night they were
    fighting about small things, like who left the light on. My mother had a pain in her tooth for one year because
    dentist was expensive. When he found work again, the fighting stopped in some weeks. They were same people with same
    characters. Only the salary was changed, so I must believe the salary was the reason.

    However, my uncle shows the other side. He has three shops and earns maybe ten times more than my father. He is not
    ten times more happy. When he bought new car he was excited for one month, and then it was only his car. Also now he
    compares himself with men who have ten shops, so in his mind he is still a little poor.

    Why is there this difference? I think it is because we can get used to a nice thing, but we cannot get used to
    toothache or to fear about the rent. So money which stops a pain continues working every day, and money which adds a
    luxury works only short time.

    For this reason I want a job with safe income, but I will not give all my evenings for a bigger one.
  keeping_traditions: |
    Should young people follow the traditions of their ancestors? My answer is that we should first ask what job the
    tradition is doing, and after that decide.

    In my hometown, when somebody dies, the neighbors must bring food to that house during seven days. As teenager I
    thought it is old-fashioned, because now everybody can order food by phone. Then my grandfather died. I understood
    that the soup is only excuse. The real thing is that someone knocks your door every day and you cannot stay alone in
    the dark room. Nobody explained me this, and maybe the neighbors also could not explain it. A custom can contain
    more wisdom than the people who are doing it, so we should be slow to throw away.

    But we had also another custom, that the youngest daughter does not marry and stays to care the parents. This also
    had a job, because there was no pension in old times. My great aunt lived like this, and she told me she wanted to
    be a teacher. The whole family received the benefit and only she paid. Today we have pensions and brothers can share
    the work, so this custom has disappeared and I am glad.

    Both traditions were equally old. Therefore age cannot tell us which one is good. Better questions are whether we
    still need it, and whether the weight is shared by everybody. I carry soup to others and one day they will carry to
    me. That one I will teach to my children.
  learning_from_failure: |
    It is often said that failure is the best teacher. I agree only partly, because failure tells us that something is
    wrong, but it does not tell which thing.

    I failed my driving examination three times. After first time, I decided the problem was parking, and I practiced
    parking for one month. I failed again. Then I decided the examiner did not like foreigners. So from two failures I
    learned two lessons, and both were false. Only in the third time I was brave to ask, and the examiner said I never
    look over my shoulder before changing the lane. It took him ten seconds. Next month I passed. Who was my teacher,
    the failure or the man?

    In addition, there are thousand ways to do something badly and only few ways to do it well. If my bread does not
    rise, I have removed one way from the thousand. If it rises, I have a recipe which I can repeat tomorrow. So one
    success often contains more information.

    Still, I admit failure has one special power. It opens our ears. My brother had told me about the shoulder long
    before, but I did not listen, since I believed I am good driver. I needed to feel some shame before the advice could
    enter.

    In conclusion, failure is more like the school bell than the teacher. It makes us sit down and pay attention. But if
    nobody comes to explain, we can sit there for long time and learn nothing.
  too_much_choice: |
    When I arrived to Canada, I stood twenty minutes in supermarket in front of the yogurt. In my village was two kinds.
    Here I counted forty, and I went home without any. From that day I am thinking about whether more choices make the
    life better.

    For the big things, I am sure they do. My mother could not choose her profession, and almost could not choose her
    husband. People are different one from another, so if there is only one road, it will be wrong road for most of
    them. Also, a person who can leave is treated better. My boss speaks politely to me partly because he knows there
    are other restaurants.

    But the benefit does not grow forever. To go from one option to three is enormous change. To go from thirty to forty
    gives almost nothing, because the new ones are very similar with the old ones, and yet I must spend time to compare.
    There is also a cost in the feelings. When there were two yogurts and both were bad, it was fault of the shop. When
    there are forty and mine is bad, it is my fault, and I keep imagining the other thirty-nine.

    Should somebody then reduce the options for us? I do not think so, because he may remove exactly the one that
    another person needs. It is better that each one makes own limits. Now I buy always the same blue yogurt, and I keep
    my energy for deciding what to study.
  wisdom_and_age: |
    In my culture we are taught that older person is wiser person. I respect the elders, but I think age gives only the
    opportunity for wisdom, and it depends on the kind of problem.

    Some things do not change between generations, for example jealousy, grief, and how friends become enemies. About
    these, an old person has big advantage, because she has seen the end of many stories and I have seen only
    beginnings. When my first girlfriend left me, I believed my life is finished. My friends believed it too, as they
    were also nineteen. My grandmother just continued cutting onions and said that by next winter I will have trouble to
    remember the girl's birthday. She was correct.

    Other things change quickly, and there experience can even be harmful. The same grandmother advised me to enter one
    big company and never leave, because this worked for her husband. But companies do not keep people forty years
    anymore. Her map was accurate, only the city has been rebuilt.

    Moreover, not everyone uses his years. Our neighbor is seventy-five and has quarreled with every person in the
    street. Each time he concludes that the other one was crazy. He has plenty of experience, but since he never thinks
    he made a mistake, nothing is accumulated.

    Therefore, when I need advice, I look for somebody who can say, "I used to think this, and I was wrong." Such people
    are more common among the old, because it takes time. But white hair alone is not the proof.
  value_of_solitude: |
    Some people believe that spending time alone is a waste or a sign of problem. I believe it is necessary, mainly
    because it is the only way to know which opinions are really mine.

    I grew up in apartment with nine persons, and after that I lived in dormitory. Until twenty-two years old I almost
    never was in an empty room. I thought I am easy person who likes everything. If my sisters liked a film, I liked. If
    my roommates chose accounting, it seemed good to me also. This was not lying. Simply the other voices arrived faster
    than my own.

    Then I took a job as night receptionist in a small hotel. From two until five nothing happens there. First weeks it
    was terrible, but slowly I noticed what my mind does when nobody is pulling it. I was always drawing the lobby and
    moving the walls. I never one time thought about accounting. Now I am studying interior design.

    Of course, being alone has dangers. At night a small worry can grow very big, because there is no one to laugh at
    it. And for old people who have no visitors, silence is not a gift. The difference, I think, is whether you have
    somebody to return to. Every morning I went home to noisy breakfast and tested my ideas on my family, and some of
    ideas did not survive.

    So we need both. In company we can correct our thoughts, but first we need some quiet in order to have them.
  luck_or_effort: |
    Ask successful people how they got there and nearly all of them will say hard work. I don't think they're lying. I
    think they remember the work because it hurt, and forget the luck because it didn't feel like anything.

    I made all-state orchestra this year, and I practiced two hours a day to do it. I remember every one of those hours.
    What I don't usually think about is that my elementary school happened to have a strings program, that the one
    across town had just cut theirs, and that we live in a house where nobody bangs on the wall when I play scales at
    ten at night. Somewhere in that other neighborhood is a kid with a better ear than mine who has never touched a
    viola. I didn't outwork her. She was never in the contest.

    Effort obviously matters. Thirty of us started in that program, and the ones who practiced got better than the ones
    who didn't. But at the final audition, everybody had practiced two hours a day. Once all the competitors are working
    about as hard as possible, work can't be what separates them, so it comes down to things like who had a cold.
    Strangely, the higher you go, the more luck decides.

    One objection is that believing this makes people lazy. But farmers know perfectly well that they can't control the
    rain, and they still plant. What the belief really changes is how you treat people whose crop failed. I plan to keep
    practicing as if it all depends on me, and to vote for school music budgets as if it doesn't.
  forgiving_without_apology: |
    Should you forgive someone who isn't sorry? For a long time my answer was no. It seemed like handing over a diploma
    to a person who never came to class. I have changed my mind, mostly from watching my mother.

    Her business partner emptied their bakery's account and moved to another state. He never apologized, and as far as
    we know he thinks he was owed the money. For about three years he was basically a member of our family. He came up
    at dinner and on car trips. My mom would rehearse what she'd say when he finally called. Eventually she realized
    that she had made her own peace of mind depend on a decent act from the least decent person she knew. As long as
    forgiveness required his apology, he was still in charge.

    The strongest argument on the other side is that forgiving too easily tells people that what they did was
    acceptable. But that mixes up three different things: giving up anger, giving up justice, and trusting again. My mom
    only did the first. She kept the court judgment against him, and she would warn anyone who asked. An apology would
    be necessary for trust, because it's evidence that the person might act differently. It isn't necessary for deciding
    to think about something else at dinner.

    I wouldn't say anyone has a duty to do this, and pressuring a hurt person to forgive is just one more way of pushing
    them around. Her anger was useful at first; it got her to a lawyer. But once anger has finished its work, you should
    be allowed to put it down without the other person's permission.
  limits_of_loyalty: |
    Loyalty is a strange virtue, because it only shows up when you have some reason to leave. Nobody needs it to stick
    with a friend who is fun, popular and right. So it can't be true that we should be loyal only when people deserve
    it. Still, I think it has a limit: loyalty can ask me to pay a price, but it can't ask me to make somebody else pay.

    When my friend Marcus was depressed sophomore year, he was honestly awful to be around. He canceled plans and said
    mean things. I kept showing up, and I lost a lot of Saturdays. They were my Saturdays, though, so I had the right to
    spend them.

    A year later he backed into a car in the student lot and asked me to say we'd left before it happened. He used the
    word loyal, and it felt like the same kind of request. It wasn't. The car belonged to a cafeteria worker who would
    have been out six hundred dollars. She wasn't part of our friendship and had never agreed to chip in for it. I told
    him I wouldn't lie, but that I would go to the office with him and lend him what I had.

    You could say that a friend with conditions isn't much of a friend, and for a month Marcus did say that. But think
    about what loyalty without conditions looks like in adults: police officers covering for a violent partner, or a
    church protecting an abuser. Those people feel faithful too. In each case the warmth stays inside the group and the
    bill goes outside. I would rather be the friend who walks you to the office.
  originality_possible: |
    People like to say that nothing is original anymore because every story has already been told. I think this only
    sounds true because it uses a definition of "original" that nothing has ever met.

    If original means made out of nothing, then Shakespeare fails. He got Romeo and Juliet from a poem by Arthur Brooke,
    who got it from somebody else. But Brooke's version takes months and comes with a preface scolding the lovers for
    disobeying their parents. Shakespeare squeezed the action into a few days and turned a minor character into
    Mercutio. The result is a story about how fast everything happens when you're young. That idea wasn't sitting in the
    ingredients. It came from what he did to them.

    The "nothing new" argument also depends on summarizing. Sure, lots of books boil down to "a stranger comes to town."
    But you could boil every face down to two eyes and a nose, and I can still find my dad in an airport. If you throw
    away all the differences first, you can't act surprised that what's left is the same.

    This doesn't mean that any remix counts. When I started writing songs, I took one band's chords, their subjects and
    even their accent. The test I use now is whether someone who already knew all my sources would get anything more
    from hearing me. For my first twenty songs the answer was no. For the one about my grandfather's hearing aids, which
    uses those same chords, I think it's yes.

    Originality is possible, then, but it usually comes at the end of a lot of borrowing, when you need to say something
    the borrowed parts don't quite cover.
  changing_your_mind: |
    We call politicians who change their minds flip-floppers, and we call scientists who change their minds good
    scientists. Either we're being inconsistent or there are two different things going on. I think it's the second, and
    the difference is what caused the change.

    Everyone holds some wrong beliefs. I got most of mine before I was twelve, from whoever happened to be nearby, and
    it would be a miracle if they were all correct. So a person who never changes her mind is just keeping her original
    set of mistakes. Last year I wrote an editorial saying students who are always late should lose parking privileges.
    Then an office secretary showed me the tardy list, and most of the names were kids who rode one overcrowded bus. I
    printed a retraction. It was embarrassing, but sticking to my position would not have made the bus any faster.

    On the other hand, I have also changed my opinion of a movie in the time it took to notice that my friends hated it.
    I hadn't learned anything about the movie. I'd only learned what it would cost to like it. That kind of change
    really is weakness, and people are right not to rely on someone who does it, since his promises will last only until
    the room changes.

    From outside the two cases can look identical, but one question separates them: what do you know now that you didn't
    know before? If there's an answer, the change deserves respect. And if we mock people even when they have a good
    answer, we won't get leaders who are right more often. We'll get leaders who hide it longer when they're wrong.
  competition_or_cooperation: |
    My chemistry teacher used to grade on a strict curve: five A's per class, no matter what. My cross-country coach
    posts everyone's times on the wall. Both are competitive systems, but the first made us worse and the second makes
    us better, and figuring out why has shaped my view of whether competition is good for people.

    In chemistry, your mistake was exactly as valuable to me as my own learning, and it was a lot less work. People
    stopped sharing notes. Someone hid the library's only copy of the review book. By spring the class average had
    dropped, but there were still five A's, so on paper nothing was wrong.

    In cross-country I badly want to beat a girl named Tess. But there's nothing I can do to slow her down, so the only
    way is to get faster. And since our places are added together at meets, I actually need her to be good. She showed
    me how to run downhill. I've taken ninety seconds off my time chasing her, which I know I wouldn't have done out of
    pure team spirit, because I ran alone all summer and didn't improve at all.

    People who favor cooperation might say that the team is doing all the good here. I don't think so. Anyone who has
    done a group project knows that cooperation with no comparison makes it easy to hide. Rivalry supplies the energy,
    and the shared goal keeps it pointed somewhere useful.

    So competition helps when the easiest way to win is to improve, and it hurts when the easiest way is to make someone
    else fail. Whoever sets up the contest is responsible for checking which one they've built.
  breaking_unjust_laws: |
    I affirm that citizens of a democracy may sometimes break an unjust law, provided they do it openly, without
    violence, and prepared to face the court.

    My opponent's best argument is that democracy already offers a remedy: if you dislike the law, vote. But that
    assumes the people harmed by a law are among the people who get to change it. Women demanding the ballot could not
    vote themselves the ballot. Black residents of much of the American South in 1960 were kept off the rolls by the
    very officials they needed to remove. When the defect is in the repair mechanism, telling people to use the repair
    mechanism is no answer.

    Second, even a fair majority can simply fail to look. A segregated lunch counter was easy for comfortable people to
    ignore. Students being dragged away from it for ordering coffee were not. Disobedience of this kind takes no
    decision away from the voters. It makes them watch what their decision involves and asks whether they still mean it.

    Now, the negative will say that everybody thinks his own cause is just, so my principle licenses every crank. This
    is why the conditions matter. The tax cheat hides; the protester gives her name. Accepting arrest is expensive, and
    the expense screens out most people whose grievance is trivial or self-serving. Some sincere people will still be
    wrong, I concede. But when a peaceful protester is wrong, the public is inconvenienced and remains unpersuaded. When
    an unjust law goes unchallenged, people can live and die under it for generations.

    Compare those two errors. The first is one a stable society can easily afford, and so I urge an affirmative ballot.
  intentions_or_results: |
    The motion says we should judge people by results rather than intentions. I oppose it, and I'll begin with two
    drivers.

    Both are sober, alert and under the speed limit. A child darts out in front of the first, who cannot possibly stop.
    The second gets home for dinner. The proposition must say the first driver is a worse person, although the two did
    precisely the same things. Now add a third, who aims his car at a neighbor and misses. His results are spotless. Any
    standard that ranks him above the first driver has stopped measuring character and started measuring luck.

    The proposition replies that intentions are invisible, and that everyone claims to have meant well. But we infer
    intentions from evidence all the time. Did she hide what she was doing? Was she warned? Did she do it again? Juries
    distinguish murder from accident on just such questions. A thing can be difficult to establish and still be the
    thing that matters.

    Their stronger point concerns the well-meaning blunderer, such as the charity that ships useless goods year after
    year. Surely we can blame them? We can, and my side explains why. If you truly intend to help, you check whether you
    are helping. Someone who never checks has revealed that what he mainly wanted was to feel generous. Carelessness is
    a fact about the mind too.

    I grant that results create obligations. If I break your window by pure accident, I should pay for the glass. But
    the motion is about judging people, and you would be wrong to call me a vandal. Use results to work out what needs
    repairing, and intentions to work out whom you can trust.
  duties_to_future_people: |
    Resolved: we have obligations to people who have not yet been born. I stand in affirmation, with one contention and
    two answers.

    My contention is that the date of a harm does not change who caused it. Suppose I bury a drum of poison beside a
    spring, knowing that it will rust through in a hundred and fifty years. A child drinks and dies. I never met her,
    but I would not have met a child on another continent either, and nobody thinks that mailing poison abroad is
    innocent. If distance in miles is no excuse, the negative owes us a reason why distance in years should be.

    They offer two. First, obligations come from mutual exchange, and the unborn can do nothing for us. But look at what
    else that principle discards: duties to infants, to the dying, to anyone too weak to return a favor. Someone's
    inability to bargain with us is ordinarily a reason for greater care. The unborn cannot vote, sue or protest, which
    makes them the easiest people in the world to rob.

    Second, they say we cannot know what the future will want. That is partly right. A planner in 1880 might have
    carefully saved up hay for our horses. But he would have been perfectly safe in guessing that we'd like drinkable
    water. Uncertainty tells us what shape the duty takes: avoid irreversible damage, and leave them room to choose.

    Notice that I am not asking today's poor to go hungry for descendants who may well be richer. I need only show that
    those descendants count for something, so that a small convenience for us cannot justify a catastrophe for them. If
    you would not bury the drum, you already agree.
  privacy_nothing_to_hide: |
    The proposition's case comes down to a single sentence: those who have done nothing wrong have nothing to hide. I
    have three responses.

    First, it confuses the secret with the shameful. A woman who has had a miscarriage has done nothing wrong. Neither
    has a man who is interviewing for another job, or a teenager who is starting to doubt his family's religion. Each
    has excellent reasons to control who finds out, and when. We even vote behind a curtain, and we do so precisely
    because an innocent choice can be punished by a landlord or a boss.

    Second, it assumes that the watcher shares your definition of wrong, and always will. Records outlive the
    governments that collect them. The Netherlands kept admirably thorough population registers for ordinary
    administrative purposes, and after 1940 the occupiers used them to help find Jews. To be relaxed about your file,
    you must trust everybody who will ever inherit it.

    Third, observation changes behavior even when nobody is punished. People who feel watched stay well back from the
    line. They skip the controversial book and leave the awkward question unasked. Yet most reforms begin as opinions
    too unpopular to say in public, tried out among a few friends. Remove that rehearsal space and you lose the good
    ideas along with the bad.

    Does privacy also shelter criminals? Yes, and I won't pretend otherwise. That is why we allow searches when an
    investigator can show a judge grounds for suspecting a particular person. That arrangement puts the burden of
    explanation on the one who wants to look. The proposition would move it to the one who wants to close the door, and
    they have given us no reason to make that trade.
  purpose_of_punishment: |
    This house believes that punishment should aim chiefly at reform. I am speaking against, although I support nearly
    every prison education program my opponents have named. My objection is to the word "chiefly," because whatever you
    make the chief aim also determines who is punished and for how long.

    Take a stubborn shoplifter who resists every course and counselor. If the aim is reform, we should hold him until he
    is cured, and that could be twenty years. Now take a woman who killed her father for the inheritance, has no other
    rich relatives, and will certainly never offend again. There's nothing left to reform, so she goes home today. If
    those outcomes strike you as outrageous, it is because you believe that penalties should fit what people have done.

    The proposition calls that belief revenge in a suit. But revenge has no ceiling, and desert does. It is desert that
    says a stolen jacket is worth this much of a person's life and no more, whatever the experts think of his attitude.
    Systems that tried open-ended sentences, releasing inmates once a board judged them improved, produced wildly
    unequal terms for the same crime and rewarded whoever could best perform remorse. A theory that sounded gentle gave
    officials nearly unlimited power.

    They also say that most prisoners come home, and that we should care what kind of neighbors they will be. Agreed. So
    fill the sentence with schooling and addiction treatment. Nothing in my position requires that the time be wasted or
    cruel. But let the offense set its length, and when it has been served, open the gate, whether or not we like the
    man who walks through it.
  knowledge_in_age_of_search: |
    Now that almost any fact can be retrieved in seconds, it is tempting to conclude that carrying facts in one's head
    is obsolete. The conclusion mistakes what knowledge is for. We do not merely store what we know; we think with it.

    Consider what happens when a reader meets the sentence "The merger proved to be the chairman's Waterloo." She can
    look up Waterloo, certainly, and will learn that it is a town in Belgium, a London station and a battle. By the time
    she has worked out which is meant, she has lost the thread of the paragraph. Attention can hold only a few
    unfamiliar items at once, whereas what we know well costs us almost nothing. Three such interruptions on a page will
    turn reading into clerical work.

    More seriously, a search must be prompted by a suspicion. A nurse who knows the usual dose of a drug is startled by
    a misplaced decimal point and goes to check. A nurse who does not know it has access to the same database and no
    reason to open it. The errors that matter most are those we do not think to question, and only prior knowledge makes
    them look odd.

    Admittedly, schools have often demanded memorization of the wrong things. Little is gained by reciting the atomic
    mass of every element, since such details are needed rarely and we know when we need them. But that argues for
    choosing facts with care, favoring those that give a subject its outline: the rough order of events, the typical
    size of things.

    Far from leveling the informed and the uninformed, then, easy retrieval widens the gap between them. The library is
    open to everyone, but it gives most to the visitor who arrives knowing something.
  ambition_and_contentment: |
    Advice about how to live tends to arrive in contradictory pairs. We are told never to settle, and also to be
    grateful for what we have. Forced to choose between ambition and contentment, I would say that each is right about a
    different object: we should be ambitious about our work and content about our rank.

    The distinction matters because the two desires behave differently. A cabinetmaker who wants to cut a cleaner joint
    can get what she wants, and her success takes nothing from the cabinetmaker down the road. One who wants to be the
    most admired in her trade has placed her happiness in other people's hands. Worse, each advance introduces her to a
    more impressive set of rivals. The best in town becomes the fortieth best in the country and feels, absurdly, that
    she has been demoted.

    Contentment has a corresponding defect when it is misapplied. In a surgeon who is satisfied with her complication
    rate, serenity is no virtue, for somebody else is paying for it. Much of what makes life tolerable, from anesthesia
    to the weekend, we owe to people who declined to be grateful for what they had.

    One might object that the motives cannot be separated so neatly, and that vanity has powered a great deal of
    excellent work. Newton, after all, fought viciously over credit for the calculus. Yet the example cuts the other
    way. The mathematics came from years of private absorption, much of it long unpublished; the feud produced little
    except a rigged committee report. Where prestige and quality part company, the person who loves prestige will follow
    it.

    Few of us will ever have pure motives. We can, however, ask of any goal whether we would still want it if nobody
    were to find out, and give our best hours to those that pass.
  measuring_what_matters: |
    Institutions increasingly act on the maxim that what cannot be measured cannot be managed. Measurement is indeed
    indispensable, but a number is most trustworthy when little depends on it, and this awkward fact should limit how we
    use it.

    The case for counting is strong. Unaided judgment flatters itself and remembers selectively. Physicians bled their
    patients for centuries, each confident from experience that the treatment worked, and it took tallies of who
    actually recovered to begin shaking that confidence. Anyone who claims that his work is too subtle to be assessed
    should expect some suspicion.

    Nearly every measure, however, is a stand-in for something else. A call center cares about solved problems and
    records the length of calls. At first the two move together, since capable employees finish sooner. Then a bonus is
    attached to brevity, and the staff discover that the quickest way to end a difficult call is to transfer it. The
    figure improves while the service deteriorates, and the managers, who are watching the figure, are the last to know.
    The reward has destroyed the very relationship that made the number worth collecting.

    The usual reply is that we simply need better metrics, and sometimes we do. Counting repeat calls would help. But
    each added rule has its own loopholes, and the people being measured have all day to find them. Meanwhile, the
    qualities that escape every formula, such as patience with a confused elderly customer, come to look like
    inefficiency and are gradually trained away.

    The sensible course is to treat a number as grounds for an inquiry rather than as its verdict. If one employee's
    calls run twice as long as the rest, somebody should listen to a few. She may be the worst worker in the building,
    or the only one still doing the job.
  recess_before_lunch: |
    Our school should switch the schedule so recess comes before lunch. It would not cost any money and it would fix
    three problems.

    Right now you can go outside as soon as you dump your tray. So guess what everybody does? They take four bites and
    dump their tray. There are only two basketballs and if you eat your whole lunch you will never get one. When I was
    cafeteria helper I counted nineteen milks in the trash that weren't even opened. If we already had recess there
    would be nothing to hurry for, and we would be hungrier too.

    The second problem is stomachs. The kids who do eat go straight out and run around with a belly full of tacos. The
    nurse told me that right after recess is her busiest time.

    The third problem is that we come in to math all sweaty and still arguing about who was out. Mr. Bell spends about
    ten minutes calming us down. If lunch was in between we could finish arguing at the table.

    One bad thing is that our hands would be dirty from the playground. We would need to stop at the sinks, and that
    might use up three minutes. Also kids who don't get breakfast would have to wait longer for food, so there should be
    a basket of crackers in the morning.

    I think we should try it for one month and count the milks again. If I am wrong we can always switch back.
  classroom_pet: |
    My class is voting on whether to get a hamster. I love hamsters, and that is why I am voting no.

    I have one at home named Waffle, so I know something most of my class doesn't. Hamsters sleep all day. Waffle
    doesn't come out until about nine at night. That means a class hamster would be a lump under some wood chips the
    entire time we are at school. Kids would get tired of looking at a lump and they would tap the cage and wake him up.
    When you wake up a hamster he bites. How would you like it if twenty-six giants poked you at three in the morning?

    Also there are weekends. The school turns the heat down on Friday, and hamsters can get sick if they are too cold.
    The plan is for a different kid to take him home every week, but then he has to ride the bus and meet a new cat or
    little brother every time. He would never get used to anything.

    The people voting yes say a pet teaches responsibility. But if twenty-six people share the job, you only get to feed
    him about seven times all year. And if you forget, the teacher will do it, because she isn't going to let him starve
    just to teach you a lesson.

    I think we should put a bird feeder outside our window instead. Birds are awake when we are, and if they don't like
    us they can leave.
  allowance_for_chores: |
    Should kids get paid for chores? I think they should get paid for big extra jobs but not the regular ones. My family
    has tried it both ways so I know.

    When I was nine my dad made a chart with prices. Dishes were fifty cents and trash was a quarter. It worked great
    for about two weeks. Then I got twenty dollars for my birthday and I didn't need any money, so I quit. My dad said I
    had to do the dishes anyway. I said that's not how jobs work. Also my sister started asking "how much?" about
    everything, even holding the door when Mom had groceries. The chart made us think helping was something you could
    say no to.

    Now we do the regular stuff for free. I think that is fair because I am the one who got my plate dirty. Nobody pays
    my mom to cook, and she does way more than me.

    But kids do need some money or they will never learn how it works. So we can earn it by doing things my parents
    might have hired somebody for, like washing the car or pulling all the weeds. Those jobs are okay to say no to. It
    took me five Saturdays to save up for a remote control boat, and by the time I had enough I decided no boat was
    worth that many weeds. I never thought like that when it was their money.

    So don't pay kids for cleaning up after themselves. Pay them when they do more than their share.
  crosswalk_on_alder_street: |
    The town has enough money for one project, and I think it should be a crosswalk with a light on Alder Street instead
    of a new sign and fountain for the park.

    All the apartments are on one side of Alder Street. The school and the library are on the other side. The closest
    crosswalk is down by the gas station, and I timed it, and going that way takes eleven extra minutes. So almost
    nobody does. Kids just wait for a space between cars and run. In the winter it is still dark when we go to school,
    and there is a hill so the drivers can't see you until they are really close. In November a third grader dropped his
    folder in the road and went back for it, and a van had to go up on the curb.

    Some grown-ups say kids should just follow the rules and walk to the gas station. Maybe we should. But I see
    grown-ups running across in the same spot every day. If everybody breaks a rule in the same exact place, that is
    probably where the crosswalk belongs.

    Drivers might not like having another light. But it can be the kind with a button, so it only turns red when someone
    is there. They would lose about thirty seconds.

    A fountain would be pretty and I would probably play in it. But if we wait a year for the fountain, the worst thing
    that happens is we don't have a fountain. If we wait a year for the crosswalk, somebody could get hit.
  cursive_or_typing: |
    Our school only has time to teach cursive or typing, and I think it should be typing.

    The biggest reason is that we actually have to do it. Our state test is on the computer and there is an essay part.
    Last year I had a lot of ideas, but I type with two fingers, and while I was hunting for the letter B I forgot the
    end of my sentence. I only got two paragraphs done. My friend who knows how to type got five. The test was supposed
    to be about writing but it was really about who could find the keys. Nobody has ever given me a test that had to be
    in cursive.

    My grandpa says kids will pick up typing on their own since we are always on screens. But tablets only teach you to
    use your thumbs. And if you teach yourself, you learn the wrong way and it gets stuck.

    He also says that writing by hand helps you remember things. I think that's true, because it works for my spelling
    words. But printing is by hand too, and we already know how to print. We don't need two ways to use a pencil and
    zero ways to use a keyboard.

    His best reason is that I won't be able to read old letters, like the ones he sent from the Navy. I do want to read
    those. But reading cursive is a lot easier than writing it. He showed me the weird letters in one afternoon. We
    could do that for a week, learn to sign our names, and use the rest of the year for typing.
  city_or_village_for_children: |
    I have lived in small village and in capital city, and I think the village is better for a child until about twelve
    years, but after that the city is better.

    A small child needs mostly space and a little freedom. In my village I went out after breakfast and came back when I
    was hungry. It was safe because there was few cars and every adult knew whose son I am. We made our own games and
    solved our own fights. My nephew in the capital is seven and he has never been outside without adult. His parents
    are not too nervous, they are correct, because in front of the building is a road with six lanes. So he plays only
    when somebody has time to take him.

    But a teenager needs different things. My village school had no physics teacher during two years. For the high
    school I traveled ninety minutes by bus, and many classmates became tired and left the study. Also, in a class of
    eleven students, if you love chess or poetry, probably you are the only one. The neighbors' eyes, which protected me
    at seven, felt like a prison at sixteen. In the city a young person can take the metro alone and find the teachers
    and friends who fit him.

    Of course most families cannot move at the perfect moment, because they must live where the job is. If I have to
    select only one place, I will select the city, but a quiet street near a park. It is easier to find some grass in
    the city than to find a physics teacher in the village.
  cashless_shops: |
    Nowadays many shops accept only card or telephone payment. I think that shops which sell necessary things, like food
    and medicine, should be obliged to accept cash also.

    I understand the owners, because I worked as cashier. Every night we spent half hour counting coins, and the manager
    was afraid when she walked to the bank. Cards are faster and nobody can steal them from the drawer.

    However, not every person can have a card. When I came to this country, the bank asked me a proof of address, and
    the landlord asked me a bank account. It took seven weeks to solve this circle. In that time I had honest money in
    my pocket, and if supermarket refused it, I do not know how I would eat. The same problem have homeless people, some
    very old people, and a woman who is saving secretly to leave a violent husband. They are small part of customers, so
    the shop does not feel their loss. That is exactly why the market will not fix it and a law is needed.

    Second reason is emergency. Last spring the payment network was broken for one afternoon, and in our street only the
    old bakery could sell anything. We cannot bring back cash just for such days. If nobody uses it in normal time, the
    shops will have no change and the machines will be removed.

    The rule does not need to be heavy. A big store can keep one register for cash, and a luxury hotel can do as it
    likes. But everybody must be able to buy bread.
  studying_abroad_timing: |
    Is it better to go abroad for the first university degree, or to wait until master's degree? Although I myself went
    at eighteen, I would advise most students to wait.

    The first reason is simple mathematics. Bachelor takes four years and master takes one or two. My parents sold a
    piece of land for my tuition, and in first year I sat with four hundred people learning the same calculus which is
    taught in my home city almost for free. The special things of a foreign university, such as laboratories and famous
    professors, are mostly used by the advanced students. So I paid the highest price for the most ordinary part.

    Secondly, at eighteen many people do not know what they want. I discovered in third semester that I dislike
    engineering. A local student can change the major easily, but for me it meant new visa papers and one more year of
    fees, so I continued. A person of twenty-three has already made such mistakes in a cheaper place.

    I must admit that going early has a real advantage. My English improved faster than the older students', and I made
    local friends, because in first year everyone is new and looking for friends. Master students often stay only with
    people from own country. If someone plans to immigrate permanently, this may be worth the money.

    But for those who plan to return, early leaving has a hidden cost. At home, jobs are often found through university
    classmates, and I have none there. For these reasons I told my younger sister to study in our city first, and she is
    still a little angry with me.
  tourist_limit_old_town: |
    My city has an old center with stone streets, and in summer it receives more visitors in one day than it has
    inhabitants. Some people want to limit the number of tourists. I agree, but the limit should be for the cruise
    ships, not for everybody.

    We cannot live without tourism. The fish factory closed twenty years ago, and my mother and both my brothers work in
    hotels. Whoever says "tourists go home" should explain what we will eat.

    But the tourists are not all the same. A family who stays one week pays for room, eats in restaurants, and goes to
    the islands on some days. Cruise passenger sleeps and eats on the ship, since it is already paid. He comes at ten
    with three thousand others, walks the same one street, buys a magnet, and leaves at four. He occupies the same space
    like the other visitor and leaves maybe one tenth of the money. Last August an ambulance needed twenty-five minutes
    to pass that street. And the hotel guests write in reviews that it is too crowded and they will not return. So the
    ships are chasing away our best customers.

    The port authority says that we will lose the docking fees, and that the guides and souvenir sellers will suffer.
    This is partly true. For this reason I do not propose zero ships, but one per day instead of four, with higher fee.
    Some companies will accept to come in May or October, when the guides now have no work at all.

    A limit is also easy to apply in this way. Nobody needs to put gates on the city, because ships must already ask
    permission to enter.
  cooking_lessons_at_school: |
    Some people think cooking should be a required subject in secondary school, while others say it is job of the
    family. I support the required subject.

    When I started to live alone, I could solve equations but I could not make rice. For one year I ate instant noodles
    and delivery chicken. I gained eight kilograms, and food took almost half of my money. I knew very well that
    vegetables are healthy, because we had a test about vitamins. But information about vitamins is useless if you are
    standing in front of a cabbage and do not know where to cut.

    Why my family did not teach me? My parents came home at eight, and when my mother cooked, she said, "Go and study."
    She taught my sister a little, but not me, because I am a boy. I think many homes are like this. And if parents
    themselves cannot cook, they have nothing to pass, so the problem continues to next generation. School is the only
    place that can reach these children.

    The opponents say the timetable is already full and kitchens are expensive. It is reasonable worry. However, we do
    not need to produce chefs. One semester is enough for using a knife safely and making six or seven cheap dishes, and
    it can be done with portable burners in the science room, which has already sinks. The lessons should be about soup
    and eggs, not birthday cakes.

    Most students will use chemistry rarely after graduation, and still we think it deserves three years. They will eat
    three times every day. I believe this deserves four months.
  working_from_home_beginners: |
    Many companies now permit employees to work from home. I think it is good for experienced workers, but new workers
    should spend most days in the office, and unfortunately this means the experienced ones must come sometimes too.

    I began my first job in a shipping company completely online. When I had small doubt, I had to write a message to my
    supervisor, and each message felt like announcing that I am stupid. So I guessed. One time I used wrong customs code
    for three weeks, and nobody saw it until a container was stopped in the port.

    After eight months we returned to office. I was surprised that most of my learning did not come from asking. I heard
    how Mrs. Tan calms an angry client on the phone. She passed behind my chair and said, "Why are you typing that by
    hand?" and showed me a function which saves one hour daily. I could never ask about this function, because I did not
    know it exists.

    On the other hand, Mrs. Tan herself gains little from the office. She travels two hours, and she finishes her
    reports faster at home, where people like me do not interrupt. If the company measures only her production of this
    month, home is clearly the winner. But she also learned by sitting near somebody twenty years ago, and when she
    retires the company will need another Mrs. Tan.

    Therefore I suggest that each team chooses two or three fixed days when everybody comes, and that teaching is
    counted as part of senior people's work. Free choice of days does not function, because then beginners sit in the
    office alone together.
  later_school_start: |
    My first class starts at 7:20, and my bus comes at 6:31. On a typical morning about a third of the people in that
    class have their heads on their desks. The district should move the high school start time to 8:30.

    The usual response is that we should just go to bed earlier. I've tried. During puberty the body's clock shifts
    later, which is why most teenagers can't fall asleep much before eleven even in a dark room with no phone. If you
    need at least eight hours and your alarm goes off at 5:55, the math doesn't work. It's also not true that we would
    simply stay up an extra hour. When Seattle pushed its start time back, researchers had students wear wrist monitors
    and found they really did sleep about half an hour more.

    This matters beyond grades. Hundreds of us drive to school, and we're the least experienced drivers on the road.
    Sending us out in the dark, half awake, is a risk to everybody else too.

    The serious objections are practical. Practices would end later, and students who watch younger siblings wouldn't
    get home first. I'm one of those students, so I don't take it lightly. The district would need to extend the
    elementary after-school program, and some away games would mean missing last period. But those are scheduling
    problems that affect some students on some days, and adults can solve them with a calendar and a modest budget. Lack
    of sleep affects nearly all of us every day, and no one can reschedule puberty.

    The district already pays for a teacher, a room and a bus for first period. It might as well have us conscious for
    it.
  phones_in_lockers: |
    I signed the petition against our school's phone ban. After a semester of living with the ban, I think it should
    stay.

    My argument back then was that if I want to distract myself, that's my own business. What I missed is that phones
    don't only affect their owners. When the person in front of me was watching soccer highlights, I was watching soccer
    highlights. At lunch, if four people at the table were scrolling, the other two had nobody to talk to, so they got
    their phones out too. A lot of us would have preferred talking, but no one could fix it alone. Putting your phone
    away just made you the person staring at everyone. It only works if we all do it at once, and that takes a rule.

    The old policy, where each teacher decided, sounded more reasonable but was worse. Every period began with a
    negotiation, and strict teachers became the bad guys. Now there's nothing to argue about.

    Some people say we need to learn self-control, since there won't be lockers in college. But we have the phones for
    the other seventeen hours of the day, plus weekends, so we aren't short on chances to practice. What I had never
    practiced was paying attention to one thing for fifty minutes.

    The concern I respect most comes from parents who want to reach us in an emergency. Every classroom does have a
    phone, though, and in a real crisis we should be listening to instructions. Students who need a device for something
    like monitoring blood sugar are already exempt, as they should be.

    I can't prove my grades went up because of it. But the cafeteria is much louder now, and I think that counts as
    evidence.
  teen_part_time_jobs: |
    Whether high school students should have jobs depends less on the student than on the number of hours. I'd say ten a
    week is an education and twenty-five is a trap.

    I have worked at a grocery store since I turned sixteen, and it has taught me things school can't. If I turn in an
    essay late, the only one hurt is me. If I show up to work late, a woman named Denise misses her bus. It was the
    first time my being reliable mattered to someone else. I've also learned to stay polite while being yelled at about
    coupons, and to convert prices into hours, which has cured me of wanting several things.

    Last fall, though, two people quit and my manager started scheduling me five nights a week. I got home at 10:30 and
    did homework until I fell asleep on it. My precalculus grade went from a B to a D. And I wasn't learning any more at
    work to make up for it, since the twenty-fifth hour of bagging is exactly like the tenth. The lessons level off
    while the costs keep climbing. It was hard to cut back, because a paycheck comes on Friday and the damage from a D
    doesn't show up for years.

    That's why I support a legal cap of around fifteen hours during school weeks. A sixteen-year-old is not good at
    saying no to a boss, and a law would say it for her.

    Some of my coworkers help pay their family's rent, and a cap would really hurt them. They would need a hardship
    exception, ideally one that comes with a counselor and a lighter class schedule. But for those of us working for gas
    money, two shifts is enough.
  required_community_service: |
    Our school board wants to require forty hours of community service for graduation. I volunteer at a food pantry and
    think it's one of the best things I do, but I'm against the requirement as written.

    A neighboring district already has this rule, so I've seen what it does from the receiving end. Every April, their
    seniors flood in with forms to be signed. It takes about three shifts to train someone, and most leave right when
    they become useful. Our coordinator ends up inventing tasks, like re-sorting cans that were already sorted. Then in
    January, when we're desperate, nobody comes. The policy produces hours, but hours aren't the same as help.

    It also lands unevenly. For a student with a car and free weekends, forty hours is nothing. My friend Luz takes care
    of her grandmother every day after school, and under the proposal that wouldn't count because it isn't for a
    registered nonprofit. If she left her own grandmother alone to go visit somebody else's, she'd get credit.

    Supporters say that some students would never discover they like volunteering unless they were pushed. That's true.
    I only started because my mom made me. But what hooked me was going to the same place every week until the regulars
    knew my name, and a form that can be filled with any random mix of car washes doesn't encourage that.

    If the board believes service is part of an education, it should treat it like the other parts. Make it a class,
    hold it during the school day, provide a bus, and ask local organizations what they actually need. That would cost
    the district something, which seems appropriate for a lesson about giving.
  turf_field_or_roof: |
    The district has 1.2 million dollars left from a bond and two proposals for it: artificial turf for the stadium, or
    a new roof and ventilation for the science wing. I play varsity soccer, and I think the money should go to the roof.

    The turf supporters have a real case. We lost six home games to mud last year, and the band and gym classes would
    use the field too. But a muddy field doesn't get more expensive by waiting. A leaking roof does. Two years ago there
    was one bucket in the chemistry lab, and now there are five, plus a stain spreading down the wall behind the
    outlets. Once water gets into the structure, we'll be paying for the roof plus everything under it.

    Then there's the number of people affected. Every student has to take three years of science in those rooms. Because
    two of the fume hoods don't work, my class watched videos of four labs we were supposed to do. When the field
    floods, we can play at the middle school. There's no backup chemistry lab.

    It's been argued that turf pays for itself through lower maintenance and rental fees. That leaves out the fact that
    the surface wears out in about ten years and costs several hundred thousand dollars to replace. We'd be buying a
    future bill.

    Finally, think about which project could find money somewhere else. The boosters raised eighty thousand dollars for
    a scoreboard in a single year, and local businesses love having their names on a stadium. Nobody is ever going to
    hold a pancake breakfast for ductwork. Public money should go to the necessary, boring thing, because it's the only
    money that will.
  video_review_in_sports: |
    Video review was supposed to end arguments in sports. Anyone who watches soccer knows it has just moved them to a
    new location. I think replay should be kept for questions of fact and given a strict time limit.

    It works beautifully when there's a definite answer. In tennis, the ball either touched the line or it didn't, the
    system says which in a few seconds, and players have mostly stopped screaming about it. Goal-line technology is the
    same. Nobody misses the days when a team could go out of the World Cup after a goal that everyone but the officials
    had seen.

    But whether a tackle was reckless is a judgment, and a camera doesn't remove the judgment. It only hands it to a
    second person. Slow motion can even mislead, because a player who had a tenth of a second to react appears to have
    had plenty of time to pull his foot away. Everything looks deliberate at quarter speed.

    There's also a cost that doesn't appear in accuracy statistics. The best thing about soccer is the instant after a
    goal, and now fans spend that instant glancing at the referee. Even goals that end up counting are a little spoiled.
    People respond that with so much money at stake, getting it right is worth any delay. But the money is only there
    because people enjoy watching.

    My solution is to give the video official thirty seconds. The system was sold as a way to fix obvious errors, and an
    obvious error is by definition one you can see quickly. If it takes four minutes and a geometry diagram to find the
    offside toe, the original call was close enough, and the game should go on.
  voting_at_sixteen: |
    I rise in favor of lowering the voting age to sixteen, and I'll offer two arguments before turning to the
    opposition's.

    First, habit. People who vote in their first eligible election are more likely to keep voting, and eighteen is about
    the worst moment we could pick to start. Eighteen-year-olds are moving away, changing addresses and living in towns
    whose candidates they have never heard of. Sixteen-year-olds are at home, in a civics class, surrounded by adults
    who can show them how to register. Austria and Scotland have made the change, and in both, the youngest voters have
    turned out at higher rates than those a few years older.

    Second, accountability. School boards govern teenagers' lives for seven hours a day, and no member has ever needed a
    single vote from a sophomore. When budgets are cut, officials quite rationally protect those who can remove them.

    The opposition says that the adolescent brain is impulsive. In heated moments, with friends watching, it is. That is
    a good reason to restrict drinking and late-night driving. But on calm, unhurried reasoning, sixteen-year-olds
    perform much like adults, and an election gives you months to think and a private booth to decide in. Nobody has
    ever been egged on into a high-speed vote.

    They then say that teenagers will copy their parents. Many will, as do many forty-year-olds. The same was said about
    wives and husbands, and we don't now regard it as having been a good argument.

    Any age line is somewhat arbitrary, I accept. The place to draw it is where the relevant ability is generally
    present, because denying a capable person a vote requires a justification. At twelve the opposition would have one.
    At sixteen they do not.
  fare_free_buses: |
    The resolution asks our city to abolish bus fares. I negate, because the same money would do more for the same
    riders if we spent it on running more buses.

    Start with the affirmative's own figure: fares bring in nine million dollars a year. Assume they find a way to
    replace every cent. On the first morning of their plan, the Route 14 still comes once an hour and still stops
    running at seven. A hospital cleaner whose shift ends at eleven saves nothing, since there's no bus for her to
    board. She pays eighteen dollars for a ride home. For her, the expensive thing about our transit system is its
    absence.

    Their second claim is environmental. But people who drive are already paying far more than a two-dollar fare in
    order to avoid the bus. Price plainly isn't what is stopping them; time is. When Tallinn made transit free,
    ridership rose modestly, and a good share of the new trips had previously been made on foot. Moving pedestrians onto
    buses does not cut emissions.

    I concede that boarding is quicker without a farebox, and that for the poorest residents two dollars is a real
    barrier. So take my counterplan: let passengers tap a card at either door, and mail a free pass to everyone already
    enrolled in food assistance, with no new application. That costs perhaps a quarter of their budget. Put the
    remainder into evening service and shorter waits on the busiest lines.

    The affirmative may answer that we should do both. If they have a second nine million, I would spend that on
    frequency as well, until the buses are good enough that the fare is the main complaint. We are a long way from
    there.
  nuclear_plant_extension: |
    The question before us is whether the state should keep its existing nuclear plant open for another twenty years. I
    say yes, and the round turns on one question: what runs in its place?

    My opponents answer wind and solar. I want those built too. But as long as our grid still burns gas, every new
    turbine can do one of two jobs. It can replace fossil fuel, or it can replace the reactor. It cannot do both. Close
    the plant, and a decade of clean construction goes toward getting back to where we began. This is not speculation.
    After New York shut Indian Point in 2021, gas generation rose to fill the gap, and emissions rose with it.

    Next, safety. A serious accident is possible, and the extension must depend on passing independent inspection. But
    weigh that risk against the alternative's. Burning fuel damages lungs when everything is working as designed. Per
    unit of electricity, even counting Chernobyl and Fukushima, nuclear power has killed far fewer people than coal or
    gas. Those other deaths draw less attention because they happen one at a time.

    Third, waste. My opponents are correct that the country has no permanent repository, and that is a disgrace. But
    forty years of spent fuel is on the site already, and it stays there whichever way you vote. We need the repository
    in both worlds. The only difference is a larger number of casks on the same guarded pad.

    Finally, they cite enormous cost overruns at new reactors. That would be a fine argument against building one. Ours
    is built. Keep it running until the last gas plant has closed, and then I will gladly reopen the discussion.
  museum_returns: |
    We propose that museums return objects taken by force to the countries or communities that ask for them. Note the
    scope: taken by force, and asked for. We are not discussing everything ever bought abroad, so the opposition's
    vision of empty galleries can be set aside.

    Our model case is the Benin Bronzes. In 1897 British troops sacked Benin City and carried off thousands of works,
    many of which were then sold. None of this is disputed; the soldiers posed for photographs with the piles. Museums
    already accept that a painting looted in 1940 should go back to the heirs, even when the present holder bought it in
    good faith. The opposition must explain what changes when the date is forty-three years earlier and the victims are
    African.

    They offer access: more people see the works in London. But which people? A student in Nigeria needs a visa and
    months of income to look at her own city's history. And if visitor numbers conferred ownership, the Louvre could
    help itself to the contents of any village church.

    They offer safety. Yet European collections have been bombed and burgled, and the British Museum itself disclosed in
    2023 that a large number of items had gone missing from its stores. In any event, I do not get to keep your bicycle
    on the ground that I have a drier garage.

    Their best point is that it can be unclear who should receive an object, a modern state or a royal house. That
    dispute is real. But when two heirs quarrel over stolen property, we hold it in trust while they settle the matter.
    We never conclude that it belongs to the burglar. Transfer the title, then ask politely for a loan.
  sugary_drink_tax: |
    I affirm a tax on sugary drinks, graded by how much sugar they contain.

    Why single out drinks? Because they deliver a great deal of sugar without making anyone feel full. A child who eats
    a slice of cake eats less dinner; a child who drinks a large cola mostly doesn't. The resulting diabetes and tooth
    decay are treated partly at public expense, so the shelf price understates what the bottle costs.

    The negative says that people will grumble and keep buying. But my main mechanism doesn't depend on shoppers at all.
    When Britain announced a levy that applied only above a set sugar level, manufacturers rushed to change their
    recipes and get under it, many before the tax had even begun. People went on buying soft drinks and took home
    considerably less sugar in them. No poster campaign has achieved that, because posters require millions of people to
    exercise willpower daily, whereas this required a few dozen companies to make one decision.

    Their strongest objection is that the tax is regressive. A poor family does lose a larger share of its income on
    each taxed can. But the diseases are regressive too, and a low-wage worker is the person least able to afford
    insulin or a week off. Moreover, this tax can be avoided by reaching for the next bottle on the same shelf. Spend
    the revenue on school meals and dental clinics, and poorer neighborhoods come out ahead.

    As for freedom, nothing is banned. Anyone who loves the full-sugar version may have it for a few cents more. I don't
    claim that this will end obesity, which has many causes. I claim a modest health gain at a very low cost, and that
    is enough to affirm.
  parking_minimums: |
    Most American cities require new buildings to include a set number of parking spaces: two for each apartment,
    perhaps, or one for every few restaurant seats. The rule appears to be simple prudence. It is in fact a large hidden
    charge on housing, and it should be repealed.

    A space in a concrete garage can cost thirty thousand dollars or more to build. That sum does not vanish because the
    tenant parks for free; it reappears in the rent. A retired woman who no longer drives thus pays each month to
    shelter a car she does not own. On small lots the effect is harsher still. Where the required spaces will not fit,
    six apartments become three, or the project is abandoned, and the people who would have lived there bid for existing
    homes instead.

    The requirement also manufactures the need it claims to meet. When every shop must sit within its own field of
    asphalt, shops stand too far apart to walk between. Residents drive, planners observe that everyone drives, and the
    rule seems vindicated.

    Neighbors reasonably fear that without it, newcomers will crowd the curb. Some will. But the curb is crowded because
    it is valuable and given away, and the direct remedy is to manage it with permits and meters, returning the proceeds
    to the street concerned. Making homes scarce is a remarkably roundabout way of keeping parking plentiful.

    Nor does repeal forbid anyone to build a garage. Developers who expect their customers to drive will supply spaces,
    since otherwise they cannot fill their buildings. After Buffalo dropped its requirements, many projects still
    provided ample parking while others provided less. That variety is the point. A builder with money at risk on a
    particular corner is likelier to guess correctly than a table drawn up sixty years ago for the entire city.
  library_late_fines: |
    A fine for an overdue library book seems the mildest and most sensible of penalties. Yet a policy should be judged
    against its purpose, and if the purpose is to keep books circulating, libraries would do better to abolish fines.

    The difficulty is that the same charge means different things to different borrowers. To a comfortable professional,
    twenty-five cents a day is a trivial rental fee, and paying it may even relieve him of the guilt that would
    otherwise have sent him to the return slot. To a mother who has checked out fifteen picture books and then spent two
    weeks with a sick child, it is more than fifty dollars. She cannot bring the books back without facing the bill, so
    she does not come back at all. The library loses the books, the money and three young readers. The penalty is too
    weak for those who can pay and too strong for those who cannot.

    Experience supports this reasoning. When Chicago eliminated overdue fines in 2019, its libraries reported a sharp
    rise in returned books. Lost revenue, meanwhile, tends to be slight, since fines usually supply a tiny fraction of a
    library's budget and consume staff time in the collecting.

    Defenders argue that borrowers owe something to the next person in line, and they are right. But money is not the
    only means of enforcing that obligation. A library can suspend further borrowing until the late item comes back,
    restoring the privilege the moment it does, and can still bill for books that are never returned. Such a rule weighs
    about equally on rich and poor, and it makes returning the book the end of one's trouble rather than the beginning.

    A public library exists above all for people who cannot simply buy what they want to read. It should not keep a rule
    whose chief effect is to drive those people away.
  right_to_repair: |
    When the battery in a four-year-old phone wears out, its owner often learns that replacing one inexpensive part will
    cost nearly half as much as a new device. Manufacturers should be required to sell parts, manuals and diagnostic
    software to owners and independent shops on reasonable terms.

    Ordinarily we trust competition to discipline prices. But competition operates at the moment of purchase, when few
    buyers can know what a repair will cost years later. By the time the product breaks, the customer faces a single
    supplier, and one that profits if she gives up and buys again. For a phone owner this is an irritation. For a farmer
    whose combine is disabled by a software code, with rain approaching and the authorized technician three days away,
    it can mean the loss of a crop. The public also bears a cost, since most of a phone's carbon emissions arise in
    making it, and each premature replacement incurs them anew.

    Manufacturers respond that amateur repairs are dangerous. The concern is not frivolous, for a punctured battery can
    catch fire. Yet we have long allowed independent mechanics to replace the brakes on two-ton vehicles, and
    withholding instructions does not stop people from attempting repairs. It merely ensures that they do so with
    counterfeit parts and guesswork.

    A better objection is that easily available parts and pairing tools could make stolen devices more valuable. This
    justifies a narrow exception: components from a device reported stolen may be locked. It does not justify disabling
    a genuine screen because the wrong person installed it.

    Such a law might raise purchase prices slightly, as firms lose a stream of repair income. Even so, buyers would be
    better served by a cost that appears on the tag, where they can compare it, than by one disclosed only when they
    have nowhere else to go.
