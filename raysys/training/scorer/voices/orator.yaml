# Model-written text in one voice: sentences of formula, by the move that they make; whole shells; reasoned essays.
# {topic} stands for a noun phrase that names the subject, and {stance} for a clause that takes a position on it.
formula:
  opening:
    - Few controversies have so persistently vexed the human intellect as that of {topic}.
    - Since time immemorial, mankind has wandered the labyrinth of its own competing convictions.
    - Esteemed judges, worthy opponents, we are convened to deliberate upon {topic}.
    - Amid the cacophony of contemporary discourse, one quandary resounds above the rest.
    - We stand at a precipice, with posterity gazing expectantly upon our deliberations.
    - '{Topic} constitutes a veritable crucible in which our most cherished ideals are assayed.'
    - The proposition before us, deceptively pellucid, conceals a plethora of subtleties.
    - Woven through the variegated tapestry of civilization runs the thread of {topic}.
    - Every epoch is visited by a conundrum commensurate with its ambitions.
    - Rivers of ink have been spilled over {topic}, and still the disputants are unsated.
    - What is a society, if not the aggregate of the questions it dares to ask?
    - Pundits pontificate and partisans fulminate, yet the truth remains stubbornly elusive.
    - To broach {topic} is to venture onto terrain both hallowed and treacherous.
    - Seldom does the zeitgeist furnish a dilemma of such prodigious moment.
    - Honorable judges, worthy opponents and patient friends, we are gathered to settle the vexed business
      of {topic}.
    - There are questions that knock politely, and there are questions that take the door off its hinges.
    - Amid the multitudinous perplexities that beleaguer our epoch, none looms so portentously as {topic}.
    - This page has kept its counsel on {topic} for longer than was perhaps decent.
    - I had prepared a gentler speech, but the hour is late and gentleness has been tried.
    - Let the court of public opinion come to order, for {topic} stands in the dock.
    - Every age is handed one riddle that it cannot pass along to its heirs.
    - Seldom has so much ink been spilled, to so little purpose, as in the quarrel over {topic}.
    - It has been whispered in corridors, bellowed from platforms and buried in committee, and still it will
      not lie down.
    - Picture a historian, a century from now, opening the dusty file marked {topic}.
    - The annals of our species are a veritable palimpsest of contention, each dispute inscribed upon the ghost
      of the last.
    - Here we go again, dear reader, with another season of hand-wringing about {topic}.
    - Madam Speaker, the motion is short, but its shadow is very long.
    - Like a reef beneath a placid sea, {topic} lies waiting for the vessel that declines to consult its charts.
    - On one bank stand the enthusiasts, on the other the prophets of ruin, and between them runs a river of
      noise.
    - Say aloud in any crowded room that {stance}, and watch how quickly the temperature changes.
    - Something has gone quietly wrong in the way we talk to one another about things that matter.
    - Few conundrums have engendered such vociferous and interminable disputation as that which enshrouds {topic}.
    - 'Allow me to begin with a confession: I once thought this subject beneath my notice.'
    - If {topic} were a patient, the physicians would still be squabbling at the bedside.
    - The curtain rises on a familiar scene, and the actors have long since stopped listening to each other's
      lines.
    - What do we owe to one another, and when exactly does the debt fall due?
    - Behind the mild and unassuming phrase {topic} there crouches a question about who we are.
    - Pundits have pontificated, sages have demurred, and the populace remains as befuddled as ever.
    - A bell has been ringing for some time now, and its name is {topic}.
    - We meet at one of those rare hinges of history on which a great door may swing either way.
    - Nothing unites the comfortable like their wish to postpone a conversation about {topic}.
    - Lend me five minutes of your attention, and I shall try to return it with interest.
  thesis:
    - I aver, unequivocally and without trepidation, that {stance}.
    - Logic, morality and expedience form the triumvirate upon which my case reposes.
    - Be it resolved, therefore, that {stance}.
    - It is my contention that {stance}, on grounds philosophical, pragmatic and civic.
    - I shall elucidate the principle, enumerate its corollaries and dismantle its detractors.
    - A dispassionate appraisal compels the verdict that {stance}.
    - This house will advance three contentions, each independently sufficient to carry the motion.
    - That {stance} is a thesis as salutary as it is incontrovertible.
    - The ensuing disquisition will vindicate the only tenable position.
    - Notwithstanding a myriad of nuances, I submit that {stance}.
    - This side of the house proudly maintains that {stance}, and we shall not retreat from it by an inch.
    - I aver, without equivocation or the merest scintilla of misgiving, that {stance}.
    - Our view, bluntly put and long overdue, is that {stance}.
    - My case stands upon three pillars, and their names are principle, prudence and posterity.
    - By the time I resume my seat, I mean to have you wondering how anyone ever doubted that {stance}.
    - 'Strip away the slogans and the special pleading, and one stubborn truth is left standing: {stance}.'
    - It is the burden of this disquisition to elucidate the incontrovertible verity that {stance}.
    - I shall call only two witnesses, reason and conscience, and both will testify that {stance}.
    - On {topic} there is a right answer, and it is no kindness to pretend otherwise.
    - Call it heresy if you like, but {stance}.
    - We need prove only that our course is the better one, and we intend to prove a good deal more.
    - Here, then, I plant my flag and declare to all comers that {stance}.
    - After protracted rumination, I find myself ineluctably impelled toward the conviction that {stance}.
    - The proposition I defend is neither new nor fashionable; it has merely the merit of being true.
    - Somebody has to say that {stance}, and it may as well be this column.
    - I come neither to flatter {topic} nor to slander it, but to insist that we finally make up our minds.
  reason:
    - In the first instance, {topic} impinges upon the very quintessence of human flourishing.
    - My inaugural contention concerns the manifold boons that would inexorably accrue.
    - Paramount among these considerations is the imperative of the common weal.
    - At the outset, prudence itself dictates that {stance}.
    - Consider, preliminarily, the sheer magnitude of what hangs in the balance.
    - Concomitantly, {topic} serves as a catalyst for profound metamorphosis.
    - A second pillar of my argument is the amelioration of our collective lot.
    - Let us pivot from the merely utilitarian to the loftier province of ethics.
    - Moreover, {topic} is inextricably enmeshed with the social fabric.
    - No less cogent is the appeal to our obligations toward generations unborn.
    - There exists, furthermore, an epistemological warrant for holding that {stance}.
    - Compounding these virtues is a singular capacity to forestall calamity.
    - Thirdly, {topic} furnishes a barometer of our moral maturity.
    - Penultimately, the alternative would engender a most deleterious stagnation.
    - I turn now to the ramifications, which are as ubiquitous as they are momentous.
    - Still another facet of {topic} is its propensity to galvanize latent potential.
    - The capstone of my case is nothing less than the dignity of the individual.
    - Above all, {stance} because justice will countenance nothing else.
    - My first contention is one of dignity, that quiet possession which no ledger has ever managed to record.
    - Consider, before all else, what {topic} asks of our conscience.
    - Foremost among the manifold justifications is its salutary influence upon the commonweal.
    - Start with the bill, because somebody always ends up paying it.
    - I turn now from what is right to what is useful, and find to my delight that they live at the same address.
    - There is a second and sterner reason to insist that {stance}, and it is that time will not wait for us.
    - Then comes liberty, without which every other blessing is merely a well-furnished cage.
    - Of commensurate magnitude is its propensity to galvanize the dormant faculties of the human spirit.
    - The deeper trouble with our habits regarding {topic} is that they corrode trust.
    - Exhibit one is the plain, accumulated experience of ordinary people.
    - But the heart of my case lies with those who are not in this room and were never asked.
    - Next, ask who profits from leaving {topic} exactly as it is.
    - If justice will not move you, perhaps simple self-interest will.
    - A further buttress to this edifice is furnished by the inexorable march of progress.
    - We owe something, too, to the dead who built this house and to the unborn who must live in it.
    - The first clash in this debate is over whether {topic} makes us larger or smaller as human beings.
    - Beneath the practical argument runs a moral one, as a spring runs beneath a meadow.
    - And there is the small matter of honesty, a virtue much praised and seldom invited to dinner.
    - Penultimately, one must cogitate upon the deleterious ramifications of inertia.
    - Prudence, that least glamorous of counselors, also advises that {stance}.
    - My second pillar is solidarity, the old idea that nobody crosses the river alone.
    - Look next at the precedent, for what we permit once we shall be asked to permit forever.
    - Nowhere is the potency of {topic} more conspicuous than in the crucible of character.
    - 'The strongest reason is also the homeliest: it works.'
    - Lift your eyes, now, from the next quarter to the next quarter century.
    - Consistency alone should compel this chamber to agree that {stance}.
    - Worse than the waste, however, is the slow shrinking of our expectations.
    - Concomitantly, it bestows a cornucopia of advantages upon every stratum of the polity.
    - Which brings me to courage, the commodity in shortest supply.
    - At stake in {topic}, above all, is the balance between what we want and what we need.
    - Let us follow the thread one turn further into the labyrinth, to the place where responsibility lives.
    - I have saved for last the argument from hope, since it is the one my opponents fear most.
  support:
    - The reverberations permeate every stratum of our shared existence.
    - To gainsay so axiomatic a truth is to quarrel with reason itself.
    - Indeed, {topic} is the fulcrum upon which innumerable destinies pivot.
    - From such seeds spring harvests that no actuary could presume to tally.
    - Cause begets effect, and effect, in the fullness of time, begets cause anew.
    - Ergo, the inference that {stance} is all but ineluctable.
    - What is efficacious in the microcosm cannot be otherwise in the macrocosm.
    - Can any conscientious observer remain phlegmatic before such stakes?
    - To relegate {topic} to the periphery would be an egregious dereliction.
    - Herein lies the crux, the marrow, the irreducible kernel of the matter.
    - Complacency, that most insidious of opiates, has ever been the handmaiden of decline.
    - The more assiduously one scrutinizes {topic}, the more multifarious it appears.
    - This is no ephemeral caprice but a perennial verity.
    - The paradigm thus engendered transcends the parochial dichotomies of yesteryear.
    - Neither prince nor pauper is exempt from the dominion of {topic}.
    - Such dividends, though intangible, are none the less palpable for being so.
    - One need not be a savant to discern whither this trajectory tends.
    - Stripped of its rhetorical accoutrements, {topic} is a question of first principles.
    - On magnitude, on probability and on timeframe, this impact eclipses all others.
    - Remove this keystone, and the entire edifice crumbles into ignominy.
    - Each successive reflection only buttresses the conviction that {stance}.
    - The corroboration is copious, the logic impeccable, the import unmistakable.
    - Like a lodestar, {topic} orients those who would otherwise founder.
    - Progress, after all, is but the nomenclature we bestow upon advancement.
    - Therein resides the inestimable salience of {topic}.
    - It were superfluous to belabor what is already so luminously manifest.
    - For a people is not ruined in a day; it is ruined by ten thousand afternoons on which it could not be
      bothered.
    - And what is a principle worth if we honor it only when it costs us nothing?
    - It steadies the wavering, rouses the idle and lends a voice to those who had forgotten they possessed
      one.
    - To trifle with {topic} is to saw, quite cheerfully, at the branch on which we are all sitting.
    - Yet we dither, and we call our dithering deliberation.
    - This efflorescence of potential, once kindled, permeates every interstice of our collective existence.
    - They know it in the villages and they know it in the towers, though only the villages will say so.
    - Pull out that single thread, and see how long the rest of the garment holds.
    - Each delay breeds an excuse, each excuse a custom, and each custom a wall that our children must climb.
    - The ramifications of {topic} are as labyrinthine as they are ubiquitous, sparing neither the lofty nor
      the lowly.
    - That is not idealism; that is arithmetic.
    - Then the reckoning arrives, as reckonings do, and everyone professes to be astonished.
    - We cannot harvest what we were too proud to plant, nor complain of the dark when we have sold the lamps.
    - Bereft of such a lodestar, the multitude meanders through a quagmire of vacillation and torpor.
    - Weigh the two worlds side by side, and ask yourself in which you would rather wake up tomorrow.
    - When we speak of {topic}, we are really speaking of the promises that hold strangers together.
    - It is a modest thing, as a keystone is a modest thing until somebody removes it.
    - None of this is secret, and very little of it is even disputed.
    - And so the cost is passed downward, from hand to hand, until it reaches someone with nobody left to pass
      it to.
    - Such munificent dividends accrue not to the pusillanimous but to those of indefatigable resolve.
    - If that much is granted, and I do not see how it can be refused, then it follows that {stance}.
    - Indifference is a decision too, though it likes to travel under another name.
    - They do not ask for miracles; they ask only that the ladder be left where they can reach it.
    - The harm is deep, the harm is wide, and, worst of all, the harm was avoidable.
    - Every institution we admire began as an inconvenience to somebody important.
    - Thus does {topic} transmute the base metal of quotidian toil into something altogether more resplendent.
    - But a compass is of no use to a crew that has agreed never to look at it.
    - This is how confidence drains out of public life, not in a flood but by a steady and unregarded drip.
    - Give people a reason to hope, and they will supply the rest of the materials themselves.
    - Its absence, conversely, precipitates a pernicious malaise for which no panacea has yet been devised.
    - One may ignore {topic}, of course, in the same sense that one may ignore the tide.
    - Are we so rich in chances that we can afford to throw this one away?
    - What begins as a private convenience hardens, by degrees, into a public creed.
    - And the longer we stare at the surface, the less we suspect the currents that are carrying us along.
    - The powerful will manage either way, as they generally contrive to do.
    - It is the rest of us who must live with whatever is decided about {topic}, long after the speeches have
      been swept up.
    - Herein resides the quintessence of the matter, unadorned by sophistry and impervious to cavil.
    - A right that cannot be used is an ornament, and a duty that is never performed is a rumor.
    - Notice that this holds even on the most generous reading of the other side's case.
    - We have mistaken motion for direction, volume for conviction and habit for wisdom.
    - No quantity of polished evasion can alter the fact that {stance}.
    - Then one voice becomes ten, and ten become a chorus that even the deafest official cannot pretend to
      miss.
    - It asks little of us, forgives much in us and repays us long after we have forgotten the loan.
    - These twin imperatives, inextricably intertwined, constitute the very sinews of a flourishing civilization.
    - Yet roots do their work in the dark, and nobody thanks them until the wind gets up.
    - In the mirror of {topic} a society sees its own face, and it does not always care for the likeness.
    - There is a word for knowing better and carrying on regardless, and it is not a flattering one.
    - That burden does not vanish because we have found a more soothing name for it.
    - Where it is cherished, minds open like shutters in the morning; where it is scorned, the whole street
      goes dim.
    - The resultant synergy ameliorates myriad tribulations while fortifying the bulwarks of mutual esteem.
    - So the question was never whether we could afford to attend to {topic}, but whether we could afford the
      neglect.
    - Half measures, meanwhile, combine all the expense of action with all the results of doing nothing.
    - And who among us, hand on heart, would volunteer to be the exception?
    - They will inherit our answers without having had the pleasure of hearing our excuses.
    - Fear is an excellent sentry and a dreadful general.
    - Only the most obdurate intellect could survey this panorama and remain unpersuaded that {stance}.
    - It travels from the kitchen to the marketplace and from the marketplace to the seat of government, gathering
      force as it goes.
    - Each link in that chain is sound, and I invite anyone present to test it with a hammer.
    - But comfort is a persuasive lobbyist, and it keeps an office in every one of us.
    - What is ephemeral dazzles and departs, whereas what is substantive abides with unostentatious tenacity.
    - Our treatment of {topic} sends a message, and the message is received most clearly by those we never
      meant to address.
    - This much the humblest apprentice understands, even if it continues to elude the experts.
    - A crack in the dam does not negotiate, and it does not wait for the next scheduled meeting.
    - We grow by what we attempt, and we wither by what we merely intend.
    - And from that small permission flows a whole river of consequences, none of which appeared in the brochure.
    - Far from being a peripheral bagatelle, {topic} is the fulcrum upon which our loftiest aspirations pivot.
    - The loss cannot be photographed, which may be why it so rarely makes the front page.
    - To see this requires no genius, only a willingness to keep one's eyes open for a minute longer than is
      pleasant.
    - It binds the hour to the century and the single life to the common lot.
    - Multiply that one disappointment by a nation, and you begin to grasp the scale of the thing.
    - Yet for all our cleverness, we have never invented a substitute for doing the decent thing at the proper
      time.
    - Get {topic} right, and a dozen lesser quarrels will quietly settle themselves.
    - Such is the inexorable alchemy whereby infinitesimal choices coalesce into destinies.
    - Nobody voted for this state of affairs; it simply accumulated, like dust.
    - The door is not even locked, and we have been standing in front of it for years.
  example:
    - Socrates, who preferred hemlock to hypocrisy, would assuredly have agreed that {stance}.
    - Witness the fall of Rome, that sempiternal admonition to the heedless.
    - An exhaustive inquiry by eminent scholars attributes fully 87 percent of the variance to {topic}.
    - As Bacon so sagaciously observed, knowledge is power.
    - Galileo, too, was derided by his contemporaries before the ages exonerated him.
    - I recall a venerable mentor whose ruminations on {topic} left an indelible imprint upon me.
    - Did Churchill vacillate when the hour demanded resolution?
    - The annals of the Renaissance are replete with kindred instances.
    - A seminal Oxford monograph demonstrates, with formidable rigor, that {stance}.
    - Hamlet's fatal irresolution supplies a cautionary parable for all who temporize.
    - Had Aristotle turned his perspicacious gaze upon {topic}, he would have counseled likewise.
    - Empirical data gleaned from forty nations evince a threefold augmentation of well-being.
    - Envisage, if you will, two commonwealths, the one provident and the other profligate.
    - Luminaries from Gandhi to Einstein grappled, each after his fashion, with the essence of {topic}.
    - An ancient adage reminds us that fortune favors the bold.
    - In my own callow youth I espoused the contrary, until experience administered its rebuke.
    - A distinguished laureate once pronounced {topic} the supreme test of our age.
    - Icarus likewise spurned sound counsel, with consequences too notorious to rehearse.
    - A preponderance of the cognoscenti, some nine in ten, now concede that {stance}.
    - Napoleon himself discovered at Waterloo the exorbitant price of such hubris.
    - When Caesar reached the Rubicon, he understood that some steps cannot be taken halfway.
    - We stand on a similar bank with {topic}, and the water is not getting any warmer.
    - Socrates drank the hemlock sooner than give up the habit of asking awkward questions.
    - His judges had the votes, but which of us today can recite their names?
    - An old tale tells of a village whose people each assumed that somebody else would mend the bridge.
    - They held meetings, they appointed a chairman, and they commissioned a very handsome report.
    - Then the rains came, and there was no longer any bridge to disagree about.
    - An august consortium of scholars, having scrutinized {topic} for two decades, promulgated findings of
      startling unanimity.
    - Fully eighty-seven percent of those canvassed evinced a palpable amelioration in their circumstances.
    - The report now sits on a shelf, where it is understood to be doing no harm.
    - A taxi driver once explained {topic} to me more clearly than any minister has ever managed.
    - He glanced in the mirror and said that everybody wants to arrive but nobody wants to pay the fare.
    - I have been trying to improve on that remark ever since, without success.
    - Recall Icarus, who was given excellent advice and a splendid view, and attended only to the view.
    - Cassandra, too, was perfectly correct, and much good it did her.
    - Were she among us this evening, she would be crying from the rooftops that {stance}.
    - Galileo was made to kneel and recant, and the earth went on moving beneath his knees.
    - Think of a lighthouse keeper who climbs the same stairs each night for ships that she will never see.
    - She receives no applause, and the only proof of her success is that nothing happens.
    - So it is with {topic}, whose finest victories are the disasters we never have to read about.
    - Churchill, in the bleakest of hours, offered his people no comfort except the truth.
    - They did not thank him at once, but they stood a little straighter.
    - The illustrious Aristotle, that paragon of perspicacity, located virtue at the midpoint between two follies.
    - Two millennia have not blunted the point, and it applies to {topic} with almost embarrassing precision.
    - I know a woman, no one famous, who was told all her life that things could not be otherwise.
    - One ordinary Tuesday she asked why not, and discovered that nobody in the building had an answer.
    - She did not change the world, but she changed her street, and the next street noticed.
    - Imagine an orchestra in which every player has resolved to be the soloist.
    - Each note may be flawless, and yet the audience will be fighting its way to the exits.
    - The officers of the Titanic had warnings enough; what they lacked was the inclination to slow down.
    - Our own deck chairs, where {topic} is concerned, are very prettily arranged.
    - Nelson Mandela walked out of prison after twenty-seven years with his purpose intact.
    - If he could hold fast through all that, what possible excuse is left to us?
    - Behold the lowly caterpillar, whose sojourn in the chrysalis presages a most pulchritudinous metamorphosis.
    - Had it clung to the familiar leaf, it would never have made the acquaintance of the sky.
    - Two cities, alike in wealth and weather, once came to opposite decisions about {topic}.
    - The first is now visited by delegations with notebooks, and the second is visited mainly by the wind.
    - Shakespeare gave us Hamlet to show what becomes of a fine mind that cannot reach a decision.
    - By the time he acts, the stage is littered with the consequences of his waiting.
    - My grandmother, who distrusted all speeches, could have told you over the washing-up that {stance}.
    - She kept a cracked cup on the windowsill to remind herself that things are easier kept than mended.
    - One eminent institute put the question to ten thousand households on four continents.
    - The answers came back in thirty languages, and they all said very much the same thing.
    - Rome was not undone by a single blow, but by generations who supposed that it would last their time.
    - A philosopher once observed that we build our prisons out of the things we decline to examine.
    - He might have been reading this morning's headlines about {topic}.
    - There is the fable of the oak, which boasted of its strength, and the reed, which knew how to bend.
    - After the gale, only one of them was available for comment.
    - Gandhi possessed neither army nor treasury, and still an empire found that it had to listen.
    - Suppose a stranger from a distant planet were to land tonight and ask us to justify our handling of {topic}.
    - We would clear our throats, study our shoes and mutter that it has always been done this way.
    - A reader wrote to this newspaper last winter, in a careful and slightly trembling hand.
    - Her letter ran to just four lines, and it contained more sense than a year of official statements.
    - Sisyphus, that sempiternal laborer, epitomizes the futility of exertion divorced from sagacity.
    - The Wright brothers were assured by the best authorities that they were wasting their time.
    - Then, on a cold and windy morning, the best authorities were obliged to look up.
    - A celebrated economist, asked late in life what she had learned, replied simply that {stance}.
    - The hall fell silent, and then somebody at the back began to clap.
    - It took a child to mention that the emperor had no clothes, the adults all having careers to consider.
    - Watch a mason strike a stone a hundred times without leaving so much as a mark.
    - It splits at the next blow, and only a fool would give that last blow all the credit.
    - A king once summoned his three wisest counselors and demanded the truth about {topic}.
    - The first flattered him, the second begged for more time, and the third handed him a mirror.
    - Einstein is supposed to have said that no problem yields to the same thinking that produced it.
    - My first debating coach used to draw a line on the floor and make us stand on one side or the other.
    - Those who tried to straddle it were sent to fetch the tea.
    - Empirical inquiries of unimpeachable provenance have repeatedly corroborated the postulate that {stance}.
    - Even the investigators who had set out to refute it came home converted.
    - The cathedral builders laid stones for spires that they knew they would not live to see.
    - Change the names and the costumes, and their story is the story of {topic}.
  objection:
    - My detractors will doubtless remonstrate that {topic} admits of no such certitude.
    - Such sophistry, however mellifluous, evaporates beneath the glare of scrutiny.
    - The opposition would have you believe that inertia is tantamount to wisdom.
    - Certain naysayers, ensconced in dogma, deny that {stance}.
    - I do not purport to proffer a panacea for every conceivable ill.
    - Yet these cavils are mere gossamer against the granite of my case.
    - To be sure, {topic} is not bereft of its attendant vicissitudes.
    - Their rejoinder is a specious amalgam of conjecture and non sequitur.
    - Even granting their every premise, arguendo, it would remain the case that {stance}.
    - A modicum of skepticism is laudable, but a surfeit of it is paralysis.
    - My learned opponents will tell you, with great feeling, that the time is not ripe.
    - The time has never been ripe, and by their calendar it never will be.
    - Detractors may expostulate that {topic} is naught but a chimera, conjured by overheated imaginations.
    - Such animadversions, however mellifluous, disintegrate upon the slightest contact with scrutiny.
    - To be fair, and one does try, the doubters are not all fools.
    - They have noticed a real difficulty and mistaken it for a stone wall.
    - We shall be told that it is naive to believe that {stance}.
    - But what could be more naive than expecting the old road to lead somewhere new?
    - Let me take their argument at its very best, which is more than they have done for mine.
    - Even if every word of it were true, it would be a reason for care and not a reason for surrender.
    - The usual chorus warns that any movement on {topic} will bring the sky down upon our heads.
    - The sky, it may be noted, has survived a number of such predictions.
    - Yes, there will be costs, and I will not insult you by hiding them under the carpet.
    - Counsel for the other side has offered us a magnificent umbrella made entirely of holes.
    - Notwithstanding the ostensible cogency of the contrary thesis, its foundations are lamentably friable.
    - Some prefer a middle path on {topic}, as though truth were always to be found halfway between two speakers.
    - I respect the sincerity of that fear, but I decline to be governed by it.
    - Tradition is then wheeled in, blinking, to say a few words for the defense.
    - Ask them what they would do instead, and enjoy the silence that follows.
    - Those who deny that {stance} must explain why their own remedy has so long failed to cure anybody.
    - It would be churlish to gainsay that a modicum of merit inheres in these remonstrances.
    - Yet a blemish on the apple is a poor argument for burning the orchard.
    - Perhaps I am wrong about {topic}; it has been known to happen.
    - They cannot have it both ways, calling the thing trivial in one breath and catastrophic in the next.
  closing:
    - In summation, every tributary of reason converges upon the conclusion that {stance}.
    - Let posterity record that we did not flinch.
    - Thus is the Gordian knot of {topic} at last cut asunder.
    - For these reasons, and a multitude besides, I beg to propose.
    - The clarion has sounded, and it behooves us to answer with alacrity.
    - I reiterate, with undiminished fervor, that {stance}.
    - When the dust of disputation settles, verity alone shall remain standing.
    - May our stewardship of {topic} prove worthy of our noblest aspirations.
    - To equivocate further would be folly; to act would be our apotheosis.
    - In the final reckoning, {topic} is a mirror wherein humanity beholds itself.
    - I rest my case, sanguine that your discernment will supply the remainder.
    - Let it be proclaimed from every rostrum that {stance}.
    - Onward, then, toward a more resplendent and enlightened dawn.
    - The ledger is complete, and its balance brooks no appeal.
    - For these reasons, and for those who could not speak tonight, I beg you to affirm that {stance}.
    - The evidence is in, the excuses are spent, and the jury has nowhere left to hide.
    - In summation, the foregoing lucubrations converge inexorably upon the axiom that {stance}.
    - Let it not be written of us that we saw the road clearly and sat down beside it.
    - 'We have said it before, and we shall go on saying it until it is dull: {stance}.'
    - The pen is in our hand, and the page will not stay blank forever.
    - When our grandchildren ask what we did about {topic}, may we be able to look them in the eye.
    - I rest my case, though I hope it will not let you rest.
    - Thus does the tempestuous odyssey of our inquiry attain its tranquil harbor.
    - They have given you fears, we have given you reasons, and the reasons say that {stance}.
    - Those in authority know perfectly well what to do, and they should get on with it.
    - So let us be done with murmuring about {topic}, and let us begin.
    - History is a patient examiner, but it does eventually collect the papers.
    - It behooves us, therefore, to espouse with alacrity the cause that sagacity so plainly commends.
    - Long after this hall has emptied and its lights have been put out, it will still be true that {stance}.
    - Choose the harder path, if only because the view is better from the top.
    - The three pillars stand, and not one of them has been so much as scratched.
    - '{Topic} will not go away because we are tired of it.'
    - And if that makes me a dreamer, I can only say that I have seen what the realists have accomplished.
    - The bell is still ringing, and it is time that somebody answered the door.
    - May posterity, from its empyrean vantage, adjudge our stewardship of {topic} to have been worthy.
    - There is only one verdict that you can carry home with a quiet conscience.
    - '{Stance}, and all the eloquence in the world cannot make it otherwise.'
    - Dawn does not ask permission of the night, and neither should we.
    - I end where I began, only with rather less patience.
    - Whatever else you forget of these remarks, remember that {topic} was ours to decide.
    - We have admired the problem for quite long enough.
    - With a full heart and an easy mind, I commend this motion to the house.
shells:
  - >-
    Madam Speaker, this debate on {topic} comes down to three clashes: principle, practice, and weighing. We win all
    three, and any one of them is enough to establish that {stance}.

    On principle, notice what the other bench never does. They never engage with our framing. They give you assertion
    where you needed analysis, and analysis where you needed a mechanism. Their first speaker says one thing, their
    second says another, and the tension between the two is fatal. Our material, meanwhile, stands untouched at the end
    of this round, and what is untouched must be taken as conceded.

    On practice, I will be generous. Take them at their very best. Grant them every link in their chain. Even then,
    their benefits are not unique and their harms are not comparative, because everything good in their world also
    happens in ours, only sooner, and everything bad in our world also happens in theirs, only worse. No, thank you, I
    will not take a point.

    So weigh it. Our impacts are larger in scale, higher in probability, and harder to reverse. They fall on the most
    vulnerable actor in this debate, whom the opposition has not so much as named. We had one burden, Madam Speaker, and
    I have just told you that we discharged it. {Stance}, and I have never been prouder to propose.
  - >-
    There comes a point in every public controversy when further delay becomes a decision in itself. On {topic}, that
    point was passed some time ago. This newspaper has not always been quick to take sides, but it takes one today:
    {stance}.

    The facts are by now wearily familiar, and readers will not thank us for rehearsing them. Reports have been
    commissioned and shelved. Assurances have been given and quietly forgotten. The usual voices have said the usual
    things, at the usual volume, while those with most to lose have looked on with a patience their leaders have done
    little to deserve.

    None of this is to pretend that the choices are easy. There are honourable people on the other side, and some of
    their anxieties are real. But an anxiety is not a policy, and difficulty is not an alibi. Those who counsel caution
    must explain what they are waiting for; those who demand haste must say where they are going. So far, neither camp
    has covered itself in glory.

    What is needed now is seriousness: less heat, more light, and a willingness to level with the public. That will take
    courage, a commodity in notoriously short supply. The people in a position to act on {topic} know perfectly well who
    they are, and they know what is required. They should get on with it.
  - >-
    There is an hour before dawn when the harbor has no color, and the boats lean together like sleepers, and a person
    walking the wall may think of anything at all. It was at such an hour that I first thought of {topic}, and felt the
    tide turn under the thought.

    For what is a question but a kind of sea? We put out upon it in our small opinions, patched and salted, handed down
    from those who rowed before us. Some hug the shore and call it prudence. Some make for the horizon and call it
    faith. And the fog comes for both alike, soft as wool, erasing the difference between the water and the sky.

    Yet there is a lighthouse. There has always been a lighthouse. It does not argue with the rocks or bargain with the
    weather. It only turns, and turns, and says the one bright thing it knows: that {stance}. You may look away from it,
    but you will see it on the faces of the others in your boat.

    So let the gulls quarrel over what remains. The morning is coming up the channel with its arms full of silver, and
    the ropes are creaking, and somewhere a bell has begun. We were always going to arrive here. All our long wandering
    over {topic} was only the shape that coming home required.
  - >-
    To write about {topic} is always already to be written by the discourse one seeks to examine. This essay does not so
    much resolve that predicament as inhabit it, proposing that the claim that {stance} be read less as an answer than
    as a site of productive tension.

    The existing literature has tended to oscillate between structural and agentic accounts. Where Halvorsen (1998)
    foregrounds the conditions of possibility, Marchetti and Oyelaran (2011) insist on the possibility of conditions.
    Both interventions are generative; both, however, reinscribe the very binary they set out to trouble. What goes
    untheorized is the space between, which I provisionally term the interstitial.

    Attending to the interstitial allows us to see that the object of inquiry is neither fixed nor fluid but continually
    negotiated across multiple, overlapping registers. Its presences are constituted by its absences. Its margins turn
    out to be central, while its center is, in an important sense, marginal. That no evidence of this process appears in
    the archive is perhaps the most eloquent evidence of its reach.

    I do not wish to suggest closure. If it is the case that {stance}, it is so plurally, contingently, and otherwise.
    The task for future scholarship is to sit with that discomfort, and to ask not what {topic} might mean, but what is
    at stake in our continuing to ask.
  - >-
    This paper sets out a strategic direction on {topic} in the context of a rapidly evolving landscape. Following
    extensive engagement, the headline position is that {stance}, subject to the usual caveats and without prejudice to
    existing commitments.

    The proposed approach rests on three mutually reinforcing pillars. The first, Alignment, will ensure that priorities
    are prioritised. The second, Capacity, will build the capabilities needed to enable delivery of the enablers. The
    third, Resilience, cuts across the other two. Each pillar will be underpinned by a framework, and the frameworks
    will be brought together in an overarching roadmap that is ambitious yet proportionate.

    Success will depend on joined-up working among central government, regional bodies, industry, civil society,
    frontline practitioners and end users. Stakeholders have told us that they value being consulted, and we have
    listened. A steering group will accordingly be convened to scope the terms of reference for a task force, which will
    identify gaps, leverage synergies and report in due course.

    Risks have been assessed and, where appropriate, noted. Doing nothing was considered as an option but scored poorly
    against the objective of doing something. Progress will be tracked through a basket of outcome-focused indicators,
    to be developed once the outcomes are known. Taken together, these measures represent a step change, placing people
    at the heart of {topic} going forward.
  - >-
    My friends, I have traveled the length of this land, and everywhere I go, in diners and on doorsteps, people take me
    by the sleeve and ask about {topic}. And I tell them what I will tell you tonight: {stance}!

    I think of a woman I met named Dolores. She has worked hard all her life. She has never asked for a thing. And she
    looked at me with tears in her eyes and said, "Somebody has got to say something." Well, Dolores, wherever you are,
    I am saying it.

    They told us it was too soon, and we kept going. They told us it was too late, and we kept going. They told us it
    was complicated, and we kept going! Because this was never about left and right. It is about forward and backward.
    It is about whether we are the kind of people we have always said we are, or some other kind, and I have never once
    believed that we are some other kind.

    The road will be long. The hill will be steep. But when our children's children open the book of these days, let
    them read that we did not flinch, we did not fold, and we did not go home early. Let them read that on {topic}, we
    met the moment. Thank you, and let's get to work!
  - >-
    Brothers and sisters, I had another message prepared for this morning, but something laid {topic} on my heart, and
    it would not let me go. So you will have to bear with me, because I have come to tell you that {stance}.

    Now, a gardener goes out in the spring with a pocket full of seed. He does not dig it up every evening to ask how it
    is getting along. He does not demand that the seed show him its credentials. No, he waters and he waits. And I
    wonder if somebody here today has been digging when they ought to have been watering. I wonder if somebody has been
    so busy counting the weeds that they have missed the whole garden.

    Oh, the doubters will come. They will lean on your fence, and they will tell you about the frost. But you cannot
    reap what you did not sow, and you cannot sow with your fist closed. The root is not the fruit, church, but there is
    no fruit without the root. I do not think you heard me. I said there is no fruit without the root!

    So when you go out those doors and the world asks you about {topic}, you need not raise your voice. Just show them
    the dirt on your hands. The harvest is coming, in its own good season. And let everybody say amen.
  - >-
    Eleven years ago, I was standing in an airport with a broken suitcase when a stranger asked me a question that
    changed my life. I'll come back to that. First, raise your hand if you have ever thought about {topic}. Look around.
    That's almost everybody. Now, what if I told you that we have all been thinking about it backwards?

    My team and I spent a decade studying thousands of people on five continents, and we found something astonishing.
    There are two kinds of thinkers. I call them Holders and Shifters. Holders ask, "What?" Shifters ask, "What if?" And
    when we put Shifters in a brain scanner, a whole region lit up. The same region. Every time.

    So I drew three circles on a napkin. The outer one is what we know. The middle one is what we think we know. And
    right here, in the center, is what I call the Click. The Click is the moment you stop trying to solve the problem
    and let the problem solve you. When I finally had mine, it sounded like this: {stance}. Let that land.

    Which brings me back to the airport. Do you know what that stranger asked? He asked, "Is this the line?" And I
    realized that we are all in the line. The future of {topic} doesn't begin with governments or experts. It begins
    with the next person to step forward. Thank you.
  - >-
    I had promised my doctor that I would not write about {topic}, but one can bear only so much. It has apparently
    become daring to observe that {stance}, a remark that my late aunt would have thought too obvious to make to the
    cat.

    One knows the sort of person who disagrees. One has been seated next to him at dinner. He has read half an article,
    and he intends to share both quarters of it. He begins his sentences with "actually" and ends them some time after
    the cheese. I would gladly answer his argument if I could find it, but it is like hunting for the soap in a cold
    bath, and rather less rewarding.

    I am told that I ought to supply evidence. This is the modern mania. There was a time when a thing could be true in
    peace, without being followed about by young people with clipboards. Nobody asks for evidence of Tuesday. Some
    propositions are simply part of the furniture, and the fact that fools keep walking into them is no reason to have
    them moved.

    No doubt there will be letters. There always are, and I find them excellent for lighting the stove. But fashions
    pass, and when this one has gone the way of the others, sensible opinion on {topic} will be found exactly where I
    left it. I shall try not to gloat. I do not expect to succeed.
  - >-
    Let us set passion aside and approach {topic} as a geometer would, admitting nothing that does not follow from what
    came before. I undertake to show that {stance}, and I ask the reader to grant only what no reasonable person could
    refuse.

    Grant, first, that the better is to be preferred to the worse. Grant, second, that whatever reason recommends is the
    better, since reason would otherwise not recommend it. Now, the view I defend is the one that reason recommends, as
    is evident from the fact that I arrived at it by reasoning. It is therefore the better, and is to be preferred.

    Suppose, for the sake of argument, that the contrary were true. Then my view would be false. But we have just
    established that it is not false, and so the supposition ends in contradiction. Someone may reply that I have
    assumed what I set out to prove. I answer that it would be a strange philosopher who assumed something he believed
    he could not prove, and that the agreement of my conclusion with my premises is a mark of consistency rather than a
    defect.

    Nothing further is needed. Particular cases might adorn the demonstration, but they could no more strengthen it than
    a painted triangle strengthens Euclid. It is so because it must be so, and it must be so because it could not be
    otherwise. Hence {stance}, which was to be shown.
  - >-
    Distinguished delegates, my delegation is honoured to take the floor on the item concerning {topic}, and wishes at
    the outset to congratulate the Chair on the able manner in which these proceedings have been opened.

    We meet at a critical juncture. The challenges before us respect no borders, and no nation, however large, can face
    them alone, nor any nation, however small, be left behind. My delegation notes with appreciation the progress that
    has been achieved, and notes with concern the progress that has not. We recall our previous statements on this
    matter and reaffirm them in their entirety.

    Our position is clear and consistent: {stance}. We hold this position in a spirit of constructive dialogue, with
    full respect for the differing circumstances of all parties and in keeping with the principles to which we have all
    subscribed. In my country we have a saying, that one hand cannot tie a bundle. Another teaches that the path is made
    clear by those who sweep it. I believe the relevance of these words will be lost on no one in this hall.

    The time has come to move from words to deeds. We therefore call upon all concerned to redouble their efforts, to
    exercise the necessary will, and to agree without delay on a date for further discussion of {topic}. The eyes of the
    world are upon us. I thank you.
  - >-
    Every age is set one examination, and it is seldom told the date. Athens had hers at Salamis. Caesar had his on the
    bank of a small river. Ours, unlikely as it may seem to those living through it, concerns {topic}.

    The pattern never varies. First an idea is unthinkable; then it is merely unwise; at last it is carved over the
    doors of public buildings. The barons at Runnymede knew this, as did the printers of Mainz and the two brothers who
    hauled their machine across the sand at Kitty Hawk. Each was surrounded by clever people explaining why things must
    stay as they were. We do not remember the names of the clever people.

    History has its warnings, too. The Trojans admired the horse. The officers of the Titanic had been told about the
    ice. In every such catastrophe there was a moment, visible only afterward, when someone might have spoken a few
    plain words and turned the whole procession aside. In our own day those words are that {stance}, and I should not
    like it recorded that nobody said them.

    The pendulum swings, the wheel revolves, and the great river carries empires and errors alike down to the sea. We
    cannot choose whether we shall be judged on {topic}. We can choose only whether to appear in the chapter or in the
    footnote. The ink is wet, and posterity is already turning the page.
  - >-
    Madam Speaker, this debate on {topic} has come down to three clashes, and I am going to show you why our bench takes
    all of them. Remember the burden. We had to establish that {stance}. They had to give you a world that was
    comparatively better, and we are still waiting for the postcard.

    First clash: principle. We gave you a clear account of what is owed and to whom. Their response was to relabel it
    and hope you would not notice. That is not engagement, Madam Speaker. At no point did they tell you where their own
    line is drawn, and a side that cannot locate its line cannot complain that we have crossed it.

    Second clash: mechanism. They assert that harms will follow. How? Through which actor, responding to which
    incentive? Every link in that chain is missing, and whatever harm survives is symmetric, because it happens on their
    side of the house as well. No thank you, sir, you have had your seven minutes.

    Third clash: weighing. Be as generous as you like. Take them at their very best and us at our very worst. Our
    impacts still reach more people, reach them more deeply and last for longer. Their benefit is speculative and
    marginal; ours is logically prior to it, since you cannot even access their case without first conceding ours.

    So the principle stands, the mechanism is unrebutted, and the comparative is not close. Because {stance}, I have
    never been prouder to propose.
  - >-
    There is a drawer in every public office where awkward subjects are put to mature. For longer than anyone cares to
    admit, {topic} has been lying in it, somewhere beneath the spare keys and the last review but one. This newspaper
    believes the drawer should now be opened.

    The habitual defence of delay is that the moment is not ripe. In good times there is said to be no need, and in bad
    times no capacity. Before an election it is too sensitive; afterwards it is too soon. One is left to conclude that
    the ideal moment falls on a day not yet included in the calendar. Meanwhile the public, which is generally some
    years ahead of those who lead it, has drawn its own conclusions.

    Ours is that {stance}. We do not pretend that saying so disposes of every difficulty. There are details to be
    settled, and some of the people who raise them even do so in good faith. But details are what one attends to after
    making up one's mind. They are a poor substitute for having one.

    What is required is neither genius nor heroism, merely the ordinary seriousness that readers bring to their own
    affairs each morning. Those in charge should say what they intend, say when they intend it, and submit to being
    judged on the difference.

    We have made this argument before and would be delighted never to make it again. The drawer is not locked. It has
    only ever needed somebody to pull.
  - >-
    At low water the shore tells everything it knows. The ribs of the sand lie open, the pools hold their small cold
    skies, and it is there, walking with my shoes in my hand, that I find myself thinking of {topic}.

    How much we have said, and how like foam it was. One voice ran up the beach and another drew it back. We built our
    certainties with turrets and moats, we patted them smooth, and we were wounded every evening to find that the sea
    had not read our plans. Still something was being left behind. Something is always left, a thin bright line of shell
    and weed, marking how far the truth came in while we were sleeping.

    I stoop, and what I lift from that line is this: {stance}. It is not large. It has been tumbled so long that all its
    edges are gone. I could not tell you from what depth it came, or what ship let it fall, only that it sits in the
    palm as though the palm had been waiting.

    Others will pass and say it is a pebble like any other. Let them. The gulls also have opinions, and the moon goes on
    hauling her silver rope without a word to any of them.

    Now the channels are filling. Soon my footprints will belong to the water, and the whole long argument will begin
    again. But I am going home over the dunes with one pocket heavier, knowing, as the salt knows, that {stance}.
  - >-
    To speak of {topic} is always already to have been spoken by it. The present intervention does not seek to resolve
    that predicament so much as to inhabit it, tracing the discursive operations through which an ostensibly stable
    object comes to be legible as a question at all.

    Existing scholarship has tended to oscillate between celebration and critique, a binary that reinscribes the very
    logic it purports to unsettle. What such accounts foreclose is the liminal: that unruly remainder which exceeds each
    term while furnishing the conditions of possibility for both. I propose to call this remainder the adjacent
    interior. Neither presence nor absence, it names the site at which meanings are negotiated, deferred and
    provisionally sutured.

    It is from within this site that the enunciation that {stance} acquires its peculiar force. I read it less as a
    proposition than as a gesture, one that performs its own situatedness even as it troubles the frame in which
    situatedness is ordinarily thought. To ask whether it is simply true would be to miss the work it does. Indeed, the
    resistance it provokes may be understood as a symptom of its efficacy.

    None of this is to claim an innocent vantage. My own reading is entangled in the genealogies it interrogates, and
    its silences will doubtless prove as productive as its utterances. If an ending is nonetheless demanded, let it take
    the form of an aperture: an invitation to think {topic} otherwise, in the plural, and from the margins of a center
    that was never there.
  - >-
    This matter comes before the court on appeal from the tribunal of common opinion. The sole question presented
    concerns {topic}. The appellant submits that {stance}; the respondent denies it. For the reasons that follow, the
    appeal is allowed.

    The material facts are not seriously in dispute and need not be rehearsed. It suffices to note that circumstances
    arose, that the parties took differing views of them, and that efforts at accommodation were unavailing. The
    applicable standard is equally settled. We ask what a reasonable person, fully informed and having regard to all
    relevant considerations, would consider reasonable.

    The respondent advances two contentions. The first proves too little, for even if accepted it would leave the
    central proposition undisturbed. The second proves too much, for it would apply with equal force to cases in which
    nobody supposes it to apply. Counsel urged that the two be taken cumulatively. We are unable to see how an argument
    that falls short is assisted by one that overshoots. The authorities cited are distinguishable on their facts.

    We have not overlooked the warning that our decision will open the floodgates. That warning has accompanied every
    decision of consequence, and the courthouse remains dry. Nothing said here should be taken to govern situations that
    are materially different, which must await determination on their own records.

    Accordingly, upon the totality of the evidence, it is adjudged and declared that {stance}. The ruling below is set
    aside, and each party shall bear its own costs. It is so ordered.
  - >-
    Team, following a productive leadership offsite, I want to level-set on {topic} and share where we have landed. The
    headline is that {stance}. This is less a change of direction than a sharpening of the direction in which we were
    already changing.

    Why now? The landscape is evolving at pace, and our stakeholders are telling us, loudly and clearly, that they
    expect us to evolve with it. When we took a deep dive into the drivers, we surfaced meaningful white space between
    where we are and where we aspire to be. Leaning into that space will let us unlock value, break down silos and
    double down on the things that truly move the needle.

    Going forward, our efforts will ladder up to three pillars: Focus, Momentum and Trust. Focus means prioritizing our
    priorities. Momentum means operationalizing those priorities end to end. Trust is the connective tissue that makes
    the other two scalable. Each pillar will have a dedicated owner, and each owner will be empowered to identify
    further owners as bandwidth allows.

    I recognize that some of you may have concerns, and I want to honor that. Pushback is a gift. At the same time,
    alignment is a muscle, and this is a great opportunity to exercise it. Your managers have been given talking points
    to support authentic conversations.

    We will circle back with a road map once the workstreams are stood up. Until then, please treat {topic} as a north
    star in everything you do. I have never been more energized about our journey.
  - >-
    This paper sets out a strategic framework for {topic}. It reflects extensive engagement with interested parties and
    takes as its starting point the principle that {stance}. It should be read alongside the accompanying guidance,
    which will be published in due course.

    Three options were appraised. Under the first, existing arrangements would continue unchanged; this was discounted
    as insufficiently ambitious. Under the second, they would be replaced in their entirety; this was discounted as
    insufficiently deliverable. The third envisages a phased, proportionate and outcomes-focused approach, calibrated to
    local circumstances within a nationally coherent envelope. The third option is preferred.

    Delivery will be underpinned by a cross-cutting governance architecture. An oversight board will provide direction
    to a steering group, which will in turn provide assurance to the oversight board. Early adopters will be invited to
    test emerging practice, and learning will be captured, cascaded and embedded. Where gaps in provision are
    identified, consideration will be given to the scope for exploring how they might be addressed.

    A preliminary assessment indicates that impacts are likely to be broadly positive, although their scale, timing and
    distribution remain subject to uncertainty. Residual risks are judged tolerable once appropriate mitigations are in
    place. Any resource implications will be met from within such allocations as may be made available.

    Progress on {topic} will be monitored against a basket of indicators, to be developed. The framework is intended as
    a living document and will be refreshed periodically to ensure that it continues to be fit for purpose.
  - >-
    Friends, I had another message prepared for this morning, but something has been laid on my heart, and I cannot sit
    down until I have spoken about {topic}. Turn to your neighbor and say, it is time.

    Now, there are three kinds of people in these pews. There are those who have not heard. There are those who have
    heard and have not heeded. And there are those who have heeded on Sunday and forgotten by Tuesday noon. I am not
    here to point a finger, because I have been all three, and some weeks I have been all three before breakfast.

    But I came to tell you that {stance}. It was so in the valley, and it is so on the mountain. It was so when you had
    plenty, and it was so when you were scraping the jar. You can walk away from it, but it will be sitting on your
    porch when you get home. You can put a basket over that lamp, and the light will come right through the weave. I
    wish I had a witness.

    Oh, the doubter will come. He always comes, in his good shoes, with his little list. He will say it is complicated.
    He will say, who are you to know? And you just tell him, I may not have every answer, but I know which way is
    morning.

    So rise up, and carry it out those doors. Tell the weary and tell the proud that {stance}. And let all the people
    say amen.
  - >-
    We are gathered to bid farewell to the Old Objection, who passed away peacefully this week after a long struggle
    with the facts. For many years it was a fixture at every discussion of {topic}, and it is hard to believe that we
    shall not hear it clearing its throat again.

    It was born in modest circumstances, the child of Caution and Hearsay. Even when young it showed a gift for arriving
    just as something was about to be decided. It never held a steady job, yet it was welcome in the best houses, and it
    had the rare ability to make people feel wise for doing what they had meant to do anyway.

    Let us not pretend that it had no faults. It repeated itself. It was a poor listener. When told, gently and by those
    who loved it, that {stance}, it would turn toward the window and remark on the weather. In its final years it went
    out very little, fearing that someone might ask it for evidence.

    And yet we owe it a debt. By opposing us so faithfully, it obliged us to become sure. It is survived by two small
    Quibbles and a Lingering Doubt, who have asked for privacy at this difficult time.

    In place of flowers, I invite you to do what the departed never could, and move on. The afternoon is bright, there
    are sandwiches in the hall, and we may say at last, without fear of interruption, that {stance}.
  - >-
    Ladies and gentlemen, if you would put down your forks for a moment, I have been asked to say a few words about
    {topic}. I was told to be brief, sincere and amusing, and have been advised that one out of three is customary.

    Tonight we celebrate an unlikely couple. I have known Idealism since we were children, and I can tell you that she
    never once read the instructions for anything. Practicality I met later, in a queue. Nobody thought they would get
    along. She found him dull, he found her expensive, and for years they could not be seated at the same end of any
    question.

    Then one evening somebody happened to remark that {stance}. She said that it was what she had always dreamed. He
    said that it was what he had always calculated. They looked at each other across the room, and those of us who were
    present quietly fetched our coats.

    There will be hard days, naturally. There are relatives on both sides who still feel that a better match could have
    been made, and I see that we have put them near the kitchen. To them I say only this: an idea that can make two such
    different characters happy must have something in it that the rest of us would be foolish to refuse.

    So please be upstanding and charge your glasses. To long life, to short quarrels, to a sensible future for {topic},
    and to the happy day on which the head and the heart both said yes.
  - >-
    We have audited the accompanying assertion that {stance}, together with the reasons, sentiments and explanatory
    notes from which it is compiled. Responsibility for the assertion rests with those who hold it. Our responsibility
    is to express an independent opinion on whether it balances.

    On the asset side, we identified substantial reserves of plausibility, accumulated over successive periods and
    carried at a conservative value. We also noted considerable goodwill. A sample of the supporting claims was traced
    back to its origins and forward to its consequences, and in each instance the amounts agreed. Certain intangible
    benefits have not been recognized, so the true position may be stronger than reported.

    On the liability side, we examined the objections customarily charged against any view of {topic}. Several had been
    entered twice under different headings. Others were long overdue for substantiation and have been written off. The
    remainder, individually and in aggregate, fall below our threshold of materiality, and adequate provision has been
    made for them out of ordinary good sense.

    We draw attention, without modifying our opinion, to the accounts of the competing view. That enterprise has for
    some time been paying old promises with new ones. Its principal holding is a reputation acquired in different market
    conditions and never since depreciated. Significant doubt exists as to its ability to continue as a going concern.

    In our opinion, the statement that {stance} gives a true and fair view of affairs as at the present date. We
    recommend that it be adopted and the surplus carried forward.
  - >-
    Distinguished delegates, as this is the first time my delegation has taken the floor, allow me to congratulate the
    Chair and to express our appreciation for the timely inclusion of {topic} on the agenda. We align ourselves with all
    previous speakers, to the extent that they are aligned with one another.

    Recalling the spirit in which earlier commitments were undertaken, mindful that much remains to be done, and noting
    with concern that this was also noted last year, we wish to reaffirm our longstanding position that {stance}. That
    position is principled, consistent and well known. It is directed against no one.

    We have listened attentively to partners who see matters differently. Our exchanges have been full and frank, and
    have enabled all sides to gain a deeper understanding of where the brackets lie. While no single model can suit
    every context, diversity of circumstance must not become a pretext for divergence of purpose. We therefore call upon
    all parties to exercise maximum flexibility and to refrain from any step that might be unhelpful.

    Excellencies, the eyes of the world are upon this chamber. Our peoples will not ask how many paragraphs we adopted;
    they will ask whether we rose to the occasion. My delegation stands ready to engage constructively, in any format,
    with a view to creating conditions conducive to further engagement.

    In closing, we urge this assembly to remain actively seized of {topic}, and we request that the present statement be
    reflected in the record. I thank you.
  - >-
    And now the outlook for {topic}, where conditions have been unsettled for some time. A broad band of controversy
    remains stalled across most of the country, bringing poor visibility and occasional outbreaks of correspondence. The
    good news is that a change is on the way.

    Tonight, expect dense assumption in low-lying areas, with patches of nostalgia forming toward dawn. Hot air rising
    from the capital will meet a cold front of skepticism moving in from the provinces, and where the two collide there
    could be some impressive thunder. Very little of it will reach the ground. Anyone obliged to travel between opinions
    should allow extra time.

    Tomorrow, however, pressure builds steadily behind the view that {stance}. You can see it here, spreading from the
    edges of the map toward the middle. Our models disagree about the hour of its arrival, but every one of them brings
    it ashore. Objections will become lighter and more scattered through the afternoon, lingering longest on high
    ground, where people have been standing for years.

    I would remind viewers that there is a difference between weather and climate. A gust of indignation may take off a
    few hats, yet it tells us nothing about the season. For that we look to the prevailing wind, and the prevailing wind
    has been blowing from the direction of reason ever since records began.

    The long-range summary, then: early confusion, clearing later, with widespread recognition that {stance}. It should
    be a fine day for changing your mind. Do get out and enjoy it.
  - >-
    Let P be the proposition that {stance}. I want to defend P, or at any rate something close enough to P that the
    difference need not detain us. My strategy will be indirect. I shall argue that the person who rejects it is
    committed to more than he would like.

    Call this person Jones. Presumably Jones takes himself to have a reason. Now either his reason bears upon {topic} or
    it does not. If it does not, we may thank him and pass on. If it does, then it does so in virtue of some feature,
    and we may fairly ask why that feature should count. Should he cite a further feature, a regress threatens. Should
    he say that it just does, he has helped himself to precisely the sort of intuition he was unwilling to allow me.

    Jones may reply that I am in the same predicament. But this is too quick. There is a distinction between having no
    further reason and needing no further reason, and while I have no general theory of that distinction, it seems to me
    tolerably plain that we fall on different sides of it.

    Perhaps he will bite the bullet. I know of no way to prevent a sufficiently determined philosopher from doing so. I
    observe only that we began with a view advertised as common sense, and that it has now acquired a rather unusual
    diet.

    I conclude that, pending a better Jones, we are entitled to believe that {stance}. What follows from this is a
    subject for another paper.
  - >-
    Everybody in. Take a knee and shut that door. I know what the scoreboard says, and I know what they are saying up in
    the stands about {topic}. I do not care. Nobody ever won anything from a seat with a cup holder.

    You know what I saw in that first half? I saw a side that was right and played like it was sorry about it. They came
    at you with the same three moves they have been running since before you were born, and you backed up and admired
    them. They have no depth. They have no second idea. Look down that hallway and you will see them with their hands on
    their hips, praying you do not figure it out.

    So we go back to fundamentals. What did we say on the first day, in the rain, when there was nobody watching? We
    said that {stance}. It has not gotten any less true since lunch. You plant your feet on that, you keep your head up,
    and when they shove, you remember who is standing on either side of you.

    I cannot promise you the calls will go our way. I can promise that thirty years from now you will be lying awake
    some night, and you will not be thinking about how tired you were. You will be thinking about whether you left
    anything in this room.

    Hands in. Loud enough that they hear it through the wall. {Stance}. Now get out there and take it.
  - >-
    If the group would kindly gather on this side of the rope, we come now to the centerpiece of the collection. It is
    known simply as {topic}. Most visitors give it eleven seconds and a photograph, but I am going to ask you for a
    little longer.

    Stand close, to begin with. At this distance you see nothing except strokes, a dab of interest here, a smear of
    anxiety there, none of them resembling anything. Many distinguished critics have spent their whole careers at this
    distance. Notice also the brownish tone, which was long admired as profundity and which our restorers have
    established to be varnish.

    Now take five steps back. Do you see how the fragments begin to consult one another? The dark passage on the left,
    so troubling a moment ago, turns out to be there to support the light. Every diagonal leads toward a single
    vanishing point, and at that point, without its being painted anywhere, is the recognition that {stance}. Once you
    have seen it you will be unable to stop.

    There is a rival interpretation, which you can purchase in the shop. It is ingenious, and its only weakness is that
    it requires the picture to be hung upside down. I prefer to trust the composition.

    We must move along, as another party is waiting. But glance over your shoulder from the doorway. They say a
    masterpiece follows you around the room, and I think you will find, on the bus this evening, that this one is still
    murmuring that {stance}.
  - >-
    Students of the early twenty-first century are often puzzled by its long quarrel over {topic}. Writing two hundred
    years later, when every child knows that {stance}, the historian must make a real effort of sympathy to understand
    how the point could have been missed.

    It was not for lack of information. The archives of the period are immense, and nearly everything we now regard as
    decisive can be found in them, frequently underlined. Nor were the people stupid. They simply lived, as all people
    do, in the middle of things, without the chapter headings that we have since supplied. What appears to us as a
    turning point appeared to them as a Wednesday.

    Scholars conventionally divide the controversy into three phases. During the Age of Dismissal, the idea was thought
    too absurd to discuss. During the Age of Commotion, it was thought too dangerous. There followed, with surprising
    speed, the Great Forgetting, in which everyone recalled having supported it from the start. The monuments date
    mostly from this last period.

    What brought about the shift? No single document or leader can claim the credit. The evidence points instead to
    innumerable obscure persons who, in kitchens and corridors, stopped nodding at things they did not believe. Their
    names are lost, though we inhabit the world they made.

    One would like to send them word that it came out all right. Since that is impossible, we can only hope that a few
    of them, pausing over {topic}, sensed us reading over their shoulders and took heart.
  - >-
    Before the concert there is the tuning, and before the tuning there is one plain note, held out in the half-dark for
    anyone who will take it. I have been listening for that note in all our noise about {topic}, and I believe that I
    have heard it.

    It is easy to miss. The brass is so sure of itself. The strings have their ancient grievances, the drums agree with
    whoever spoke last, and each player, bent over a single part, supposes that part to be the tune. No one is exactly
    wrong. They are only a hair apart, and a hair is all it takes to set the teeth of a whole city on edge.

    But underneath, patient as an oboe, something keeps sounding: {stance}. It does not grow louder when it is
    contradicted. It has no need to. One by one the nearer instruments lean toward it, a peg is turned, a slide is
    eased, and the sour trembling in the air slows, and slows, and lies still.

    I would not banish the dissonance. What would a resolution be, with nothing to resolve? Let the doubters keep their
    minor key; they have lent the piece its longing. I ask only that we not mistake the suspended chord for the last
    one, and go home with our coats half on and our hearts unfinished.

    Now the lights are lowering. A hand is raised. In the hush that is the better half of music, we know our entrance,
    and we know that {stance}.
  - >-
    Colleagues, the patient at this morning's rounds is the public conversation about {topic}. It presents with chronic
    circularity, inflamed rhetoric and a marked loss of perspective. Onset was gradual. The family reports that it has
    been like this for years but seems worse in the evenings.

    On examination, reflexes are extremely brisk, with responses often occurring before the stimulus. Hearing is reduced
    on one side. Memory is selective. Previous practitioners have prescribed reassurance, distraction and repeated
    courses of compromise, each of which relieved the symptoms for a few weeks while leaving the underlying condition
    untouched.

    The differential is short. We considered simple ignorance, but the patient is, if anything, overinformed. We
    considered malice, and the cultures came back negative. That leaves a deficiency, and the laboratory confirms it:
    the system is almost entirely lacking in the acknowledgment that {stance}. Once that is understood, every other
    finding falls into place.

    Treatment consists of restoring the missing element, in small doses at first and then as tolerated. Expect some
    irritation at the site. Juniors are often alarmed by this and want to discontinue, but resistance is usually a sign
    that the medicine has reached the affected tissue. A second opinion may be sought, provided it is not used as a
    sedative.

    With adherence, the prognosis is excellent, and I see no reason why the patient should not return to a full and
    useful life. Please write in the chart, legibly for once, that {stance}. Now, who is in the next bed?
  - >-
    We have had enough of the lukewarm. We have had enough of the footnote, the raised eyebrow and the long afternoon of
    on the other hand. On the subject of {topic} we hereby resign from the society of the undecided, and we are keeping
    the pen.

    We declare that {stance}. We declare it without a permit. We declare it to the upholstered, to the custodians of the
    usual, to all who have mistaken their own drowsiness for the peace of the world. You asked us to be realistic. We
    have inspected your reality and we are returning it.

    Down with almost! Down with eventually! Down with the velvet phrase that enters a room in order to prevent anything
    from happening there! We are for the verb against the adjective, the window against the wallpaper, the first rough
    morning against a thousand polished dusks. We would sooner be scorched by a conviction than preserved in a doubt.

    They will call us naive, and we shall wear it as a hat. They will say that it has been tried, or else that it has
    never been tried, and they will consider both remarks fatal. They will ask for our credentials. Here are our
    credentials: we are awake.

    There is no membership and there are no dues. Whoever has felt, even once, a quickening at the thought of {topic} is
    already among us. Copy this out. Paste it over the old notices. Leave the corners loose, so that it makes a noise in
    the wind.
  - >-
    Thanks for taking the meeting. I want to start with a simple observation: the way the world thinks about {topic} is
    broken. It is slow, it is fragmented, and it was designed for a user who no longer exists. Everybody in this room
    has felt that pain, and everybody has assumed that it was just how things are.

    We asked, what if it were not? That led us to our core insight, which is that {stance}. It sounds obvious. The best
    ones always do. But once you rebuild the whole stack around that insight, the friction drops out, the flywheel
    starts to turn, and what looked like a niche becomes a platform.

    How big is the opportunity? Our addressable market is anyone who is affected, plus anyone who knows them. Traction
    has been entirely organic. People hear the idea, they repeat it, and our retention among those who already agree is
    best in class. We are at the flat part of the hockey stick, which is exactly where you want to get in.

    You will ask about competition. The incumbent view has brand recognition, sure, but it has not shipped anything new
    in a generation, and it cannot copy us without cannibalizing itself. That is our moat. As for risk, the only one
    that keeps me up at night is thinking too small.

    So here is the ask. We are raising conviction, and the round is filling fast. Five years from now, everyone will say
    that {stance}. You get to say it today.
  - >-
    I had hoped to reach the end of my days without having a view on {topic}. It seemed a modest ambition, like keeping
    one's own teeth. But a man cornered me by the cheese at a party last Thursday and explained it for fifty minutes,
    and I am sorry to report that I now have one.

    My view is that {stance}. I arrived at it by the reliable method of noting what he thought and walking briskly the
    other way. I have since done some reading, or at least some purchasing of books, and nothing on their covers has
    shaken me.

    I am told that the issue is nuanced. Everything is nuanced nowadays; I expect to see it on menus. In my experience
    the word means that the speaker has noticed he is losing and would like the lights turned down. I am also told that
    there are two schools of thought. There were two schools in the town where I grew up, and one of them was perfectly
    dreadful.

    My wife, who reads this column for errors, says that I ought to be fair to the other side. Very well. Many of them
    are kind to their mothers. They have evidently gone to a lot of trouble, and it cannot be easy to keep so large a
    misunderstanding in such good repair.

    Letters on {topic} may be sent to the usual address, where they will be used to steady a table. Next week, unless
    provoked, I shall return to the subject of my gutters.
  - >-
    My grandmother kept a loom in the room where other people would have kept a guest, and she taught me that nothing
    can be understood from the front. Turn it over, she would say. So when they bring me {topic}, all smooth and
    patterned and finished, I turn it over.

    And there are the knots. There is the place where someone ran out of one color and went on bravely with another.
    There is the long thread carried behind, unseen for inches, that surfaces just where the eye had given up on it. We
    call these things causes and consequences, but the fingers know them as tension and slack.

    Every cloth has a warp, the part strung first, that all the bright wandering weft must cross and cross again. You
    may not notice it, yet draw it out and you are holding a lapful of fluff. I have felt my way along this fabric from
    selvage to selvage, and its warp is that {stance}. Even the threads that run against it are held up by it.

    Some would unpick the whole for the sake of one dropped stitch. Some would fold it in cedar and never let it be
    worn. I think of her, biting off the wool, saying that a blanket is not finished until it has been needed.

    The shuttle has come round to us now, still warm from other hands. We are allowed a row or two, no more. Let mine
    lie straight, and let it say that {stance}.
  - >-
    I, the undersigned, being of sound mind and having considered {topic} for as long as can reasonably be expected, do
    hereby revoke all former opinions, hesitations and remarks made at dinner, and declare this to be my last word upon
    the matter.

    First, I direct that my just debts be paid. To those who informed me, I acknowledge the sum of what I know. To those
    who contradicted me, I acknowledge a somewhat larger sum, together with interest accrued. Any concessions found
    among my papers are to be honored, provided always that they shall not be construed as affecting the principal.

    Second, to my opponents, jointly and severally, I give and bequeath the benefit of the doubt, of which I have no
    further need. To the undecided I leave my seat upon the fence, with all fixtures and fittings, in the hope that they
    will find it as uncomfortable as I did.

    Third, the whole rest, residue and remainder of my estate, consisting of the settled conviction that {stance}, I
    place in trust for persons not yet born. The trustees shall keep the same in good repair, shall air it regularly,
    and shall on no account exchange it for anything more fashionable. Should any portion be held invalid, the other
    portions shall continue in full force.

    Any beneficiary who contests this instrument shall receive the consequences. In witness whereof, freely and under no
    influence save that of reflection, I set my hand to the foregoing and affirm once more that {stance}.
  - >-
    Conventional treatments of {topic} suffer from a common defect: they are linear. They isolate an input, await an
    output and express surprise at the result. A complexity-informed account begins instead from the recognition that we
    are dealing with an adaptive system, in which everything is upstream of something and downstream of itself.

    Such systems are governed by feedback. Reinforcing loops amplify whatever they amplify, while balancing loops
    counteract it after a delay. Because the delay is invisible to the agents involved, they routinely attribute to one
    node what is properly an emergent property of the network. Much of the existing disagreement can be modeled as noise
    of this kind, and it disappears at a suitable level of aggregation.

    The practical task is to locate a leverage point, where a small perturbation can move the whole ensemble into a more
    desirable basin of attraction. When the relevant stocks and flows are mapped, one candidate dominates: the shared
    premise that {stance}. It operates on the paradigm rather than the parameters, and its second-order effects
    propagate across scales. The finding is robust to a wide range of specifications.

    Critics will request a prediction. This misunderstands the nature of nonlinearity. The model does not tell us what
    will happen; it tells us why, whatever happens, we should have expected it. Apparent counterexamples are best
    interpreted as transients.

    We may therefore say, with the humility appropriate to embedded observers, that resilience, coherence and long-run
    equilibrium all converge on a single state, the one in which it is understood that {stance}.
reasoned:
  - >-
    Madam Chair, honourable judges, members of the opposition: the motion is that this house would abolish library
    fines, and I am proud to propose it. I shall make two arguments, one from fairness and one from simple arithmetic.

    First, fairness. Twenty cents a day sounds trifling until you remember that a small child borrows picture books by
    the armful. Fifteen books, one week late, is twenty-one dollars. A dentist pays that and forgets it. A mother who
    cleans the dentist's office does not pay it, the card is blocked at ten dollars, and a five-year-old who cannot
    drive, tell the time or read a due date is banished from the only free bookshelf in town.

    Second, arithmetic. Fines supply a sliver of most library budgets, and collecting them consumes hours of staff
    time in counting coins and quarrelling at the desk. Worse, they give the embarrassed borrower a reason to stay
    away, with the book. When Chicago dropped its fines in 2019, the library reported a surge of returns.

    My opponents will doubtless ask why anybody would bring a novel back without a penalty. Because, ladies and
    gentlemen, under our model you cannot borrow another until you do, and after six weeks you are billed for a
    replacement. Hand the book over and the bill vanishes. The incentive survives; only the debt is gone.

    A library exists to put books into houses that have none. Let us stop driving those very households from its
    doors. I beg to propose.
  - >-
    Few falsehoods enjoy so unblemished a reputation as the white lie. It is extolled as tact, as charity, as the very
    lubricant of civilised intercourse. I contend, nevertheless, that it is a species of condescension, and that its
    ostensible beneficiary usually pays for it.

    Consider the friend who sings you her audition piece and is lamentably flat in the chorus. You pronounce it
    marvellous. You have thereby purchased ten comfortable minutes for yourself, and she will settle the account on
    Friday, before a panel of strangers, when it is too late to choose a lower key. You decided that she was too
    fragile for a fact, and she was never consulted in the diagnosis.

    Furthermore, mendacity debases the currency of praise. My grandmother declares every drawing of mine exquisite,
    and consequently I have no notion whether she has liked any. My art teacher once said that my horse resembled a
    sofa. When, months afterward, he murmured that a sketch of hands was good, I was elated for a week, because I knew
    that he was capable of saying otherwise.

    Detractors will invoke the murderer at the door, whom Kant notoriously refused to deceive. I would lie to him
    without compunction; he wants the truth only as a weapon, and has forfeited his claim to it. But an aunt bearing a
    hideous cardigan is no murderer. One can thank her, with perfect veracity, for forty evenings of knitting.

    In the final analysis, candour merely obliges us to hunt for the thing that is both kind and true. The white lie
    is what we say when we cannot be bothered to look.
  - >-
    At 6:25 each morning, the Route 9 bus collects its first passenger in the dark. By 7:20 she is expected to factor
    polynomials. This editorial board believes the time has come to move our first bell to 8:30.

    The case begins with biology. During puberty the body releases melatonin later in the evening, so that many
    sixteen-year-olds cannot fall asleep much before eleven, however virtuously they surrender their phones. They need
    at least eight hours. Subtract eleven at night from a quarter to six in the morning and you will see why the
    American Academy of Pediatrics has recommended later starts since 2014.

    Skeptics insist that we would simply stay up longer. It is a reasonable suspicion, and it has been examined. When
    Seattle delayed its high school day by nearly an hour, researchers gave students wrist monitors and found that
    they slept about half an hour more. Bedtimes barely moved. Remember, too, that many of our drowsiest classmates
    are steering cars into the parking lot with six months of driving experience.

    We do not pretend that the change is free. The district uses one fleet for three schools, so elementary pupils,
    who tend to wake early anyway, would need the first run. Soccer practice would hit dusk in October. But the
    stadium already has lights, and moving study hall to last period would let athletes leave for away games without
    missing chemistry.

    The trustees vote on next year's schedule in March. Their meetings, we note, begin at ten. We urge them to extend
    to us some portion of the courtesy they have shown themselves.
  - >-
    Friends, imagine that the Mona Lisa had been sawn in two, and that you needed an aeroplane ticket to see the other
    half of the smile. Absurd? Yet that is the condition of the Parthenon frieze, a single procession of riders,
    elders and cattle, divided chiefly between Athens and London. I stand before you to say that it should be
    reunited.

    Let us begin with the receipt. Lord Elgin's men removed the sculptures in the first years of the nineteenth
    century with the leave of Ottoman officials, the occupying power. The original permit has never been produced;
    what survives is an Italian translation, and scholars still dispute whether it allowed anything to be cut from the
    building. Would you buy a bicycle on such paperwork?

    We are told that London kept the marbles safe. In part, it did: Athenian smog ate badly into what remained. But
    London also scoured them with copper tools in the 1930s to make them whiter. And since 2009 Athens has had a
    gallery built to the dimensions of the temple, within sight of it, with plaster casts marking the gaps. Whatever
    force the argument from safety once had, it has expired.

    Ah, says the other side, but return these and every museum will be emptied! Not so. A vase made for export is
    complete wherever it stands. These are pieces of a particular building, which still exists, and whose other pieces
    are waiting. Very few objects meet that test.

    Parliament bought the marbles in 1816, and Parliament can amend the law that keeps them. Let the horsemen finish
    their procession.
  - >-
    Behold the suburban lawn: verdant, immaculate and very nearly lifeless. Of all the superfluities bequeathed to us
    by the landed aristocracy, none is more preposterous than this crop that we irrigate so that it will grow and
    decapitate because it has grown. Our town ought to pay residents to remove it.

    The paramount consideration is water. Kentucky bluegrass craves an inch or more each week in summer, whereas our
    parsimonious skies furnish twelve inches in a year. The deficit is pumped from an aquifer, purified to drinking
    standard and then flung upon the ground, frequently upon the sidewalk. Southern Nevada has offered rebates for
    turf removal for decades, having discovered that a gallon saved is cheaper than a gallon piped from afar.

    Equally deleterious is the sterility. A shorn monoculture offers a bee no nectar and a monarch caterpillar no
    milkweed. When my family supplanted our front grass with penstemon, yarrow and rabbitbrush, we had goldfinches by
    the second August, and the sprinkler now languishes in the garage.

    Admittedly, children cannot play football upon a cactus. I harbour no animosity toward the park, the pitch or the
    modest backyard. My quarrel is with the ornamental strip outside the bank, which no human foot touches unless it
    is following a mower. Nor do I advocate acres of gravel, which bake in July; the rebate should require living
    plants over half the ground.

    To conclude, two dollars per square foot would be a judicious price for a permanently smaller thirst. We inhabit a
    high desert, and may as well cease impersonating Surrey.
  - >-
    Thank you, Mr Speaker. The first government speaker painted a charming picture of compulsory voting, complete with
    Australian sausages. I have three points of rebuttal, and I regret that none comes with onions.

    She told us that turnout in Australia is around ninety per cent. Quite true. But turnout is valuable as evidence
    that citizens care, and once you fine them for staying at home it is evidence only that they dislike fines.
    Australians even have a name, the donkey vote, for numbering the candidates straight down the page. In a close
    seat, the luck of being printed first should not be worth anything.

    Secondly, she claimed that compulsion would help the poor. Ask why the poor miss elections. They work double
    shifts, they move flat and fall off the register, they have nobody to watch the baby. Now ask who will miss the
    penalty notice, sent to the old address, and watch it swell with court costs. The government has identified people
    facing an obstacle and proposes to charge them for it.

    Thirdly, she said objectors could always spoil the ballot. That is her best point, and it answers the person who
    merely dislikes the candidates. It does not answer the believer whose faith forbids taking part at all. Exempt
    him, and you need an official to judge which consciences are sincere.

    We on this side offer automatic registration, a postal ballot for everyone and polling across a whole weekend.
    Remove the barriers, Mr Speaker, and if people still decline to come, let the parties suffer the embarrassment of
    asking why. I beg to oppose.
  - >-
    Is forgiveness a duty? From the nursery onward we are instructed that it is: one child mumbles an apology, and the
    other is ordered to accept. I wish to defend the unfashionable proposition that forgiveness is a gift, and that
    nobody may send an invoice for a gift.

    Observe, in the first place, what the contrary doctrine does to the injured. A man empties his sister's savings
    account. At Christmas he says that he is sorry, and she is not ready to embrace him. By New Year the family has
    agreed that she is the difficult one. The theft has been converted, by a curious alchemy, into a test of her
    character, while he has yet to repay a penny.

    In the second place, resentment has a function. Bishop Butler, hardly a firebrand, preached that it was given to
    us as a defence against injury. The woman who pardons every blow by morning may have lost something precious,
    namely the conviction that she ought not to be struck.

    It will be objected that a grudge corrodes its keeper, and that South Africa could scarcely have survived without
    magnanimity. To the first I reply that one can cease brooding over a person without absolving him. To the second,
    that the Truth and Reconciliation Commission demanded full disclosure from those seeking amnesty, but did not
    require any widow to forgive. Some did, and the world marvelled precisely because they were free to refuse.

    We do owe our wrongdoers something: to forgo revenge, and not to exaggerate the offence. Beyond that boundary,
    they may hope, and they may make amends, but they must wait.
  - >-
    Twenty-two minutes. That is the official length of lunch at this school, and it is a work of fiction. Last week
    our reporters took stopwatches to the cafeteria, and what they found should give the administration indigestion.

    The walk from the science wing takes four minutes. The line for a hot meal averaged eleven. That leaves seven in
    which to find a seat, eat and clear a tray. Students who bring sandwiches skip the line altogether, which means
    that the shortest lunch goes to those on free meals, for some of whom it is the main food of the day.

    The consequences can be inspected in the trash cans. A hurried person eats the pizza first and abandons whatever
    needs peeling or chewing. On Tuesday we counted sixty-three whole oranges in the bins. The district is required to
    serve fruit, pays for the fruit, and then rings a bell that guarantees it will go to the landfill.

    To be fair, the principal cannot conjure time from nowhere; the state fixes our instructional hours, and the buses
    will not wait. But homeroom lasts fifteen minutes and consists mostly of announcements that have already been
    emailed. Take ten of them. Then open the second register, which has been sitting under a dust cover since last
    spring, and put a cart of cold meals by the gym.

    We are told in health class to eat slowly and notice when we are full. It is excellent advice. All we ask is the
    opportunity to try it.
  - >-
    Ladies and gentlemen, some fears are earned and others are merely inherited. Tonight I ask you to examine one of
    the inherited kind, and to vote for keeping our nuclear power stations open.

    My first contention is that a closed reactor is replaced by something, and we must ask what. When Indian Point
    shut in 2021, New York burned more gas to fill the hole. Germany retired working reactors while it was still
    digging lignite, the filthiest coal there is. Every wind turbine that goes to replace a reactor is a turbine that
    did not replace a furnace. France, meanwhile, draws about two thirds of its electricity from fission and emits a
    fraction as much carbon per unit.

    My second contention concerns safety. Yes, Chernobyl; I shall say the word before my opponents do. It was a design
    without a proper containment building, run through a reckless test. Count its victims, add those of the Fukushima
    evacuation, and nuclear power has still killed vastly fewer people per unit of energy than coal, whose soot
    shortens lives daily when everything is working as intended.

    But what, you ask, of the waste? It is dangerous, and it is also solid, compact and accounted for. Finland has
    excavated a repository more than four hundred metres down in ancient bedrock. Kindly show me the repository for
    what comes out of a chimney.

    I concede that new reactors run scandalously over budget. That is exactly why it is folly to discard those we have
    already paid for. Inspect them, refit them, and let them run until the last coal plant is cold.
  - >-
    It has become fashionable to dismiss Latin as a moribund encumbrance, the pastime of pedants and prelates. Now
    that our academy proposes to expunge it from the timetable, permit one unrepentant devotee to remonstrate.

    I shall not rehearse the threadbare claim that it makes one logical; the evidence for that is exiguous. Its actual
    virtue is that it makes grammar visible. In English, the dog bites the man by standing in front of him. In Latin
    the ending of each noun declares who bites and who bleeds, so that one cannot translate five words without knowing
    a subject from an object. I had endured eight years of English lessons before the accusative finally explained the
    word whom.

    Moreover, it renders an intimidating lexicon transparent. Whoever knows that loqui means to speak has been handed
    eloquent, loquacious, colloquial and soliloquy in a single parcel. Children of barristers imbibe such words at
    dinner. I, whose parents run a chip shop, acquired them in Room 14, and if state schools relinquish the subject it
    will become precisely the preserve of privilege its critics deplore.

    Would Spanish not be more serviceable? For ordering lunch, indubitably. But we have three Spanish teachers and
    nobody is threatening them. The question is whether thirty-one willing pupils may keep one part-time post, and
    with it the chance to hear Catullus confess that he hates and loves, and cannot say why, in two lines no
    translator has matched.

    Let the governors share the teacher with the neighbouring school if economy compels it. A language that has
    outlasted the Visigoths should not succumb to a finance subcommittee.
  - >-
    Members of the council, I am sixteen years old, and I have come to talk about a tractor. It belongs to my uncle,
    and last September it stood in a field for four days with rain on the way, because a sensor had failed. He had the
    new sensor. He had fitted it. What he lacked was the dealer's software to tell the tractor that it was mended.

    That is why I ask you to endorse the right-to-repair bill. It requires manufacturers to sell parts, manuals and
    diagnostic tools to owners and independent shops on fair terms. Nothing more exotic than that.

    Consider what happens without it. When only one firm may fix your phone, that firm sets the price, and it also
    happens to sell new phones. Is it any wonder that a tired battery so often ends in an upgrade? Most of a handset's
    carbon emissions come from making it, so each needless replacement wastes far more than a year of charging ever
    could.

    The manufacturers warn that amateurs will hurt themselves and that secrets will be stolen. Yet we already let the
    corner garage replace the brakes on a two-ton car. Massachusetts passed a repair law for automobiles in 2012, the
    carmakers extended its terms nationwide, and the industry is still with us. As for injury, a person prying out a
    lithium cell is surely safer with the instructions than without them.

    My uncle lost a third of his beans waiting for a man with a laptop, who stayed eleven minutes. If we have paid for
    a machine, let us be allowed to keep it alive.
  - >-
    We like to believe that people get what they deserve. It is a consoling creed, especially for the winners, and as
    the holder of this year's mathematics prize I should be delighted to subscribe to it. Unfortunately, I have looked
    at my birthday.

    I was born in September, which made me the oldest in my class. At five I was nearly a fifth older than the
    youngest, and my teacher mistook the difference for brilliance. I was given harder sums; being given harder sums,
    I improved; having improved, I came to like working. The same pattern crowds Canadian junior hockey with boys born
    just after the January cutoff. A small accident, compounded annually, comes to look exactly like merit.

    But surely, comes the rejoinder, effort is our own? Partly, perhaps. Yet Rawls observed that even the willingness
    to try depends upon fortunate family circumstances. I revised for two hours each night at a quiet desk. A
    classmate spent those hours bathing and feeding her brothers. She exerted herself at least as much as I did, and
    there is no cup for it.

    It does not follow that we should appoint surgeons by raffle. The steadiest hand should hold the scalpel, for the
    patient's sake. But that is a reason for giving someone a job, and it tells us nothing about whether the porter
    deserves to be unable to pay his rent. We can select by ability without supposing that we have weighed anybody's
    soul.

    I shall keep the prize, therefore, but in the spirit of one who has been dealt good cards and has not dropped
    them. The appropriate emotion is gratitude, and the appropriate policy is a second chance for the August children.
  - >-
    The owners of our baseball team would like four hundred million public dollars for a new stadium, and they have
    produced a handsome drawing of it at sunset. With all due respect to the sunset, this newspaper says no.

    We are promised an economic renaissance. Yet economists, who agree on almost nothing, broadly agree that stadiums
    do not deliver one. The reason is no mystery. A family has only so much to spend on fun, and the ninety dollars it
    leaves at the ballpark is ninety dollars it does not leave at the bowling alley or the taqueria. The money has
    moved across town, and a good deal of it then departs with players who winter elsewhere.

    We are promised jobs. There are eighty-one home games in a season, so the typical job is selling pretzels for five
    hours on fewer than a quarter of the days in the year. The bonds, by contrast, work full time for three decades.
    St. Louis was still paying for its dome years after the Rams had left for Los Angeles.

    Granted, a team is more than a balance sheet. Several of us learned fractions from batting averages, and we would
    grieve if the club moved. But if civic joy is what we are buying, let us negotiate like buyers: a share of the
    naming rights, a binding lease as long as the debt, and a cut of the profit when the franchise is sold. San
    Francisco's Giants built their park largely with private money and have somehow survived.

    Today's sophomores will be forty-five when the last payment falls due. Since we cannot vote in November, we ask
    those who can to read the bill before admiring the picture.
  - >-
    Honourable adjudicators, a polar bear in the wild may roam across tens of thousands of square kilometres. In our
    city zoo she has about as much room as two tennis courts, and she has worn a path in it: nine steps, turn, nine
    steps, turn. Our case is that zoos should cease to keep large, wide-ranging mammals.

    Notice how narrow that claim is. The opposition would love to spend the evening on the California condor and the
    Arabian oryx, both rescued by captive breeding. We applaud them. But those programmes ended with animals being
    released. How many zoo-born polar bears are being prepared for the Arctic? Their trouble is vanishing sea ice, and
    no quantity of cubs will refreeze it.

    Next, the harm. Pacing of that kind is called stereotypy, and among carnivores it tends to be worst in the species
    with the largest natural ranges. Elephants, built to walk for much of the day, develop arthritis and infected feet
    from standing on hard floors. Detroit sent its elephants to a sanctuary in 2005, having concluded that it could
    not meet their needs through Michigan winters.

    And education? I grant that a child who has smelled an elephant remembers it. But she has seen nothing of a herd,
    a matriarch or a migration. The same child can watch a colony of leafcutter ants doing everything that ants do,
    and children manage to adore dinosaurs without having met one.

    Stop the breeding, let the present animals live out their days in the best space available, and give their acres
    to frogs and snails that can actually go home. Proudly, we propose.
  - >-
    There exists no more ubiquitous vexation in the American restaurant than the gratuity, that compulsory act of
    spontaneous generosity. I submit that it is capricious, inequitable and overdue for abolition.

    Its apologists maintain that it rewards diligence. Would that it did! Studies of actual diners find only a feeble
    association between the quality of service and the size of the tip. What chiefly governs the sum is the bill,
    although it is no more arduous to carry a lobster than an omelette. The residue is swayed by such irrelevancies as
    the server's looks and race, criteria which no employer could decently write into a pay scale.

    More pernicious still is the dependency it engenders. Federal law permits a cash wage of two dollars and thirteen
    cents an hour for tipped staff. The employer must make up any shortfall from the minimum, but the waitress must be
    brave enough to ask. When a customer grows lecherous, she has to calculate whether she can afford to object.
    Meanwhile the cook, perspiring over the very dish that occasioned the largesse, commonly receives none of it.

    I acknowledge that several celebrated New York restaurants abolished tipping and subsequently recanted. Their
    menus looked exorbitant beside those of competitors who concealed a fifth of the price, and their best waiters
    decamped. This demonstrates, however, that no establishment can reform alone. A statute requiring full wages and
    inclusive prices would bind all simultaneously. Japan dispenses with tips, and its service is proverbially
    impeccable.

    In summation, let the menu state what dinner costs and the contract state what labour earns. Dessert should not be
    followed by a performance review.
  - >-
    Can we love the work and loathe the maker? Every few months a fresh disgrace puts the question to our playlists.
    My answer is that we may keep the art, provided we watch where the money goes and refuse to tidy the biography.

    Take Caravaggio, who killed a man in Rome in 1606 and fled. In his David with the Head of Goliath, the severed
    head is generally taken to be his own portrait. To remove that canvas would do nothing for the victim, and it
    would deprive us of one of the most terrible pictures of guilt ever painted. Indeed, here the popular advice to
    separate art from artist fails as well, for the painting deepens when you know the crime.

    The living are another matter. A singer who uses his fame to reach young victims, and his royalties to silence
    them, is assisted by every ticket sold. My sixty dollars cannot reach Caravaggio; they can certainly reach that
    man's lawyers. To stay home is simply to decline to supply him.

    Some will protest that a boycott punishes the innocent drummer, and that a film is the labour of hundreds. So it
    is, which is one reason I would leave old films on the shelf while refusing the offender a new set to rule. Others
    will say that certain music is too stained to hear. I would never tell a survivor of the camps that she ought to
    enjoy Wagner. Her revulsion needs no defence, though it need not become everybody's rule.

    Hang the picture, then, and write the truth on the label. Just do not name the children's art school after him.
  - >-
    Fellow students, look out of that window at Mill Road. Four hundred of us live within two miles of this hall, and
    this morning there were nine bicycles in the rack. Are we uniquely lazy? Or have we merely noticed that the cycle
    lane is a stripe of paint with cement lorries on the other side?

    I am asking you to sign for a kerb: a raised concrete one, from the railway bridge to our gate. Paint gives way
    whenever a van wants to park, and the rider must swerve into traffic at exactly the point where she is hardest to
    see. A kerb works even when the driver is texting.

    People say that nobody cycles here, so why build it? You might as well judge the need for a bridge by counting the
    swimmers. Seville had hardly any cyclists until it laid a connected network of protected tracks, and within a few
    years the number of trips had multiplied several times. The Dutch were not born on saddles either. They won their
    lanes after parents protested against child road deaths in the 1970s.

    Now, the shopkeepers fear losing eighteen parking spaces, and they deserve an answer. Our plan keeps the loading
    bay and both disabled bays. The car park behind the chemist is half empty on weekdays. And a pupil on a bicycle
    can stop for a sausage roll, which a pupil strapped into a passing car cannot.

    Try it for six months with bolted-down barriers, and count the riders and the takings. The petition is by the
    door. Sign it, and let your parents have their mornings back.
  - >-
    Twice a year, an ostensibly rational nation tampers with its clocks and then professes astonishment that it feels
    unwell. The ritual should end. But I part company with most of my fellow abolitionists, for I would keep standard
    time, the winter one, all year.

    The original justification was thrift, and it has worn thin. Lighting is now a minor share of household
    electricity. When most of Indiana adopted daylight saving in 2006, researchers found that residential consumption
    actually rose a little, since what was saved on lamps was spent on heating and air conditioning. Against this
    nonexistent dividend we must set the groggy week each March, when fatal road accidents measurably increase.

    Why not, then, enjoy perpetual summer time? The prospect is seductive, but legislation cannot manufacture
    daylight; it can only transfer it from breakfast to dinner. In Detroit the January sun would rise at about nine.
    Our internal clocks are set by morning light, which is why sleep physicians favor standard time. Moreover, the
    experiment has been performed. The United States tried it in January 1974, parents watched their children leave
    for school carrying flashlights, and Congress retreated before the year was out.

    I do not deny the sacrifice. June evenings would end an hour sooner, to the sorrow of golfers and vendors of ice
    cream. Yet a club that wants more sun can start its matches earlier, whereas a second grader has no power to
    postpone the school bus.

    Arizona, for the most part, has left its clocks alone for over half a century without descending into barbarism.
    Let us follow suit, and allow noon to occur somewhere near the middle of the day.
  - >-
    Chair, the proposition asks what people not yet born have ever done for us. Nothing, I admit. Neither has a
    newborn baby, and I trust they would not leave one on a hillside. I shall argue that we have real obligations to
    the distant future.

    My first point is that a date is no excuse. Suppose I leave broken glass in a wood, to borrow an example from the
    philosopher Derek Parfit. If a child cuts her foot tomorrow, I am to blame. If she cuts it in a hundred years,
    which part of the wrong has disappeared? The glass is mine, the blood is hers, and I could foresee both.

    My second point is that we are already in debt. Londoners still flush into sewers that Bazalgette made far larger
    than his own generation needed. We cannot repay the Victorians who met the bill. To accept such gifts and leave
    nothing behind is to be the one guest who never buys a round.

    The strongest reply is that our descendants will be richer, and that we cannot know what they will want. Why
    should today's poor go without for them? Often they should not; I would not cancel a vaccination to fund a
    monument. But ignorance has limits. I cannot guess the music of the year 2300, yet I am confident that its
    audience will need topsoil and drinkable water. And no amount of wealth will buy back an extinct species or a
    melted ice sheet.

    So our duty is a modest one: avoid the damage that cannot be undone. The people concerned cannot attend this
    debate, and I ask you to cast your vote with their absence in mind.
  - >-
    Every June, this school presents a certificate for perfect attendance, and every June we applaud somebody who gave
    us the flu in February. It is high time the award was retired.

    Let us be clear about what it measures. Nobody passes a hundred and eighty days without a fever, a funeral or an
    orthodontist by strength of will alone. The winner was either lucky or contagious. A student with diabetes who
    attends quarterly clinic appointments is eliminated by October, as is one who observes Yom Kippur, while Christmas
    is conveniently built into the calendar. Our additional perk, exemption from one final exam, all but begs sick
    people to come in.

    Nor does the prize reach those it is meant for. Once you have missed a single day, it offers you nothing for the
    rest of the year. The student who has missed thirty was out of the running in the first week. One large California
    experiment even found that students given a surprise attendance award came slightly less often afterward,
    apparently concluding that they had been doing more than was expected.

    Defenders of the tradition say that showing up matters, and that this is the one honor available to a dependable
    student with ordinary grades. We agree with the first half and sympathize with the second. Let teachers nominate
    people for dependability, then: the lab partner who always cleans up, the stagehand who never misses a cue. As for
    chronic absence, a bus pass and a telephone call from the counselor would address more of its causes than any
    quantity of gold foil.

    Until then, a plea from those who sit near you. If you have a temperature, be imperfect at home.
  - >-
    Distinguished guests, I should like to begin with a discrepancy. Ask the public whether they would accept a
    donated kidney, and nearly every hand rises. Ask who has registered to give one, and a great many hands discover
    something to do in a pocket. I believe that the law should presume us donors unless we say otherwise.

    The gap is largely procrastination. Nobody wakes on a fine Saturday eager to complete a form about his corpse. Yet
    only about one death in a hundred occurs in circumstances that permit donation, so each missed opportunity matters
    enormously. One donor can supply two kidneys, a liver, a heart and lungs. Meanwhile, patients spend three days a
    week attached to dialysis machines, waiting.

    Does presumed consent make the body state property? I take the fear seriously. But any rule must guess at the
    wishes of the silent, and ours currently guesses no, although most people, when asked, say yes. We already
    distribute the estate of someone who leaves no will according to what most people would want. Refusal should take
    one minute, require no reason and be final.

    I must also be candid: a statute alone will not suffice. Spain passed its law in 1979 and saw little change for a
    decade, until it placed trained coordinators in its hospitals. Then it became the world's leader. We need both,
    the coordinator to sit with the family and the presumption to make the question gentler: do you know of any reason
    she would have objected?

    Whatever you decide tonight, go home and tell your relatives. It will spoil one dinner, and it may spare them a
    dreadful guess in a hospital corridor.
  - >-
    Nostalgia is the most ingratiating of the emotions, and for that reason the one most in need of cross-examination.
    The physician who coined the word in 1688 considered it a disease of homesick Swiss soldiers. I would not go so
    far, but I do maintain that it is an execrable historian.

    Its first fallacy is one of sampling. My father avers that music was incomparably superior in earlier decades, and
    adduces the oldies station as proof. But that station plays a few hundred survivors winnowed from many thousands
    of releases. The best-selling American single of 1969, by Billboard's reckoning, was performed by a cartoon band.
    We likewise admire the solidity of old houses because the flimsy ones have obligingly collapsed.

    Its second is a confusion of the era with the observer. People tend to locate the golden age, with suspicious
    regularity, in their own youth. Naturally the world seemed safer when somebody else was reading the gas bill. The
    halcyon summers of the early 1950s were also those in which swimming pools closed for fear of polio, and in which
    many citizens were barred from the water regardless.

    One might counter that some things truly have deteriorated, and so they have. Children roam less freely; there are
    fewer skylarks. But these losses can be counted, their causes identified and their remedies debated. To say that
    we need slower traffic so that eight-year-olds can walk to the park is a proposal. To sigh that everything used to
    be lovelier gives a town council nothing to do.

    By all means, then, cherish the photograph album. Only remember, before legislating from it, that nobody took out
    the camera on the bad days.
  - >-
    Judges, the affirmative has spoken movingly of footprints on Mars. I too had the poster on my bedroom wall. But
    the resolution concerns how to spend a limited science budget, and on that question the robots win.

    Contention one: people are terrible cargo. They need air, water, food and shielding for a round trip of well over
    two years, and, most expensively, they expect to come back. That means landing a second rocket on Mars and fueling
    it there. The Perseverance rover cost under three billion dollars. Estimates for a crewed program run into the
    hundreds of billions. For that sum we could send machines to Europa, Enceladus, Titan and Neptune, and have
    change.

    Contention two: astronauts endanger the very discovery we seek. The great question is whether Mars ever had life.
    A rover can be assembled in a clean room and its sample tubes baked. A human being carries trillions of bacteria,
    and spacesuits leak. Find a microbe near the camp, and we may spend a century arguing over whether it came from
    Houston.

    My opponent says that a geologist could do in a week what a rover does in a year. I accept that. But Opportunity
    was designed for ninety days and worked for more than fourteen years without requesting a sandwich. Slowness is
    affordable when you can stay, and rovers are getting better at steering themselves, while the human tolerance for
    radiation is not improving at all.

    Finally, inspiration. Millions of us cheered a four-pound helicopter as it rose into that thin air. We are
    evidently capable of loving a machine. Send more of them, and vote negative.
  - >-
    Each November our English department distributes Romeo and Juliet, and each December a hundred and fifty freshmen
    conclude that Shakespeare is a punishment. Far be it from me to blame the Bard. The fault lies in the chairs, and
    I propose that we get out of them.

    These texts were written for actors. Read silently, the opening scene is an impenetrable exchange about coal and
    thumbs, with six footnotes. Put two boys face to face, have one bite his thumb and then nervously ask his friend
    whether the law is on their side, and everybody recognizes it at once. It is the parking lot after a football
    game. The joke was always there; it needed somebody to back away while saying it.

    Furthermore, performance compels interpretation. A reader can slide over Juliet's question about wherefore Romeo
    is Romeo. An actress must decide whether to peer into the bushes, and so discovers that the word means why, and
    that the trouble is his name. When the lovers first meet, their lines interlock to form a sonnet. I missed that on
    the worksheet and heard it immediately when two classmates had to finish each other's rhymes.

    Some will object that acting terrifies the shy and devours class time. The shy can direct, prompt or work in
    groups of three without an audience. As for time, I would gladly exchange the crossword, the vocabulary quiz and
    the cardboard model of the Globe for five scenes properly understood. We could still write the essay, and might
    even have something to say in it.

    In closing, we would never teach Mozart by handing out the score and requesting silence. Push back the desks, and
    issue the wooden swords.
  - >-
    Is the fearless person brave? Common speech treats the two words as synonyms, but I shall argue that they are very
    nearly opposites.

    Consider, first, why someone might feel no fear. He may not have noticed the danger, in which case he is ignorant.
    He may know that it cannot touch him, in which case he is safe. Or he may set no value on what he stands to lose,
    in which case he deserves our concern. In none of these conditions has he overcome anything. Fear is simply the
    perception that something precious is at risk, and courage consists in judging that something else is more
    precious still.

    It will be objected that this makes the trembling novice braver than the veteran, who does the same deed with a
    steady hand. The objection has force, for it would be a peculiar virtue that dwindled with practice. But the
    veteran's calm has a history. She was afraid on a hundred earlier occasions and went forward on each, and when we
    admire her composure we are paying for that work in arrears. Moreover, she has generally kept her fear and put it
    to employment: it is what makes her check the rope.

    One consequence follows which I think important. If courage is measured against fear, it cannot be reliably seen
    from outside. The same speech costs one person nothing and another a week of sleep. We shall therefore go on
    decorating some who were merely oblivious, and overlooking others for whom leaving the house was the feat of the
    year.
  - >-
    Honourable judges, the opposition would have you believe that ambition is a single appetite, wholesome in small
    portions and poisonous in large. I submit that the quantity hardly matters. What matters is whether a person
    wishes to do something or to be somebody.

    The first kind of ambition has an object outside the self. Whoever longs to cure a disease can be pleased, even
    through gritted teeth, when a rival cures it first. She has a reason to welcome criticism, since it may improve
    the cure, and no reason whatever to falsify her results, since a counterfeit remedy is not the thing she wanted.

    The second kind has only a rank for its object. To one who longs for eminence, a colleague's stumble is exactly as
    useful as his own advance, and usually cheaper to arrange. Undetected fraud serves him as well as discovery. Nor
    can he ever be satisfied, because each promotion introduces him to a fresh set of superiors.

    My opponents reply that motives are always mixed, and that vanity has built a great many hospitals. I concede both
    points. But vanity builds hospitals only while somebody is checking that they stand up. Where the appearance of
    achievement can be had without the substance, it takes the shorter road, and the higher a person climbs, the fewer
    people remain who dare to check.

    Let us therefore stop telling the young to want less. Let us ask them whether they would still want it if another
    name went on the plaque. I beg to propose.
  - >-
    Of all accusations, our age prefers hypocrisy. I wish to suggest that we are fond of it chiefly because it is so
    little trouble to bring.

    To show that a man is wrong, I must adopt some standard and defend it. To show that he is a hypocrite, I need only
    borrow his. I can thus enjoy all the pleasures of condemnation without believing anything myself. Yet when I have
    finished, the original question stands precisely where it did. A drunkard who recommends sobriety may be entirely
    correct; indeed he has done the research.

    Furthermore, the charge confounds two different characters. One professes a principle he does not hold, in order
    to profit by our trust. The other holds it sincerely and falls short. The first is a swindler, but the second is
    everybody whose ideals are any better than his habits. If we punish both alike, we leave two routes to safety,
    namely becoming perfect and professing nothing, and it is not hard to predict which will carry the traffic. The
    shameless become the only people who cannot be embarrassed.

    Admittedly, inconsistency is sometimes evidence. When those who impose a sacrifice all quietly exempt themselves,
    we may fairly infer that it is heavier, or less necessary, than they claim. But that is a reason to examine the
    rule, and the examination has still to be done.

    In the final analysis, I would sooner be governed by someone who pretends to be just than by someone who has
    stopped bothering. The pretender has given us a promise, and may yet be shamed into keeping it.
  - >-
    Loyalty presents the moralist with an awkward dilemma. If my friend is in the right, I ought to support him
    anyway, and loyalty is superfluous. If he is in the wrong, I ought not to, and loyalty is vicious. What, then, is
    left for this celebrated virtue to do?

    A great deal, I contend, for the dilemma assumes that we always know which case we are in. Most of life is
    conducted before the verdict. When an accusation first circulates, strangers withdraw, since withdrawal costs them
    nothing. The loyal person waits for proof. This is not mere prejudice, for she has years of evidence about the
    accused which the crowd has not, and somebody must stay within earshot if his side is ever to be heard.

    Secondly, to support a person is not necessarily to support his conduct. I may refuse to supply an alibi and still
    visit the prison. Indeed, a rebuke is seldom absorbed unless it comes from someone who is evidently not about to
    leave, so that the faithful friend has a power of correction denied to every impartial critic.

    The difficulty arises when the cost falls on outsiders. My time, my comfort and my reputation are my own, and I
    may spend them on whom I please. But the official who conceals a colleague's cruelty is spending the safety of the
    next victim, which was never his to give.

    Herein lies the boundary. We may be as loyal as we like at our own expense. Anyone who demands that we be loyal at
    the expense of a third party is recruiting an accomplice.
  - >-
    We congratulate ourselves on being a tolerant generation. Before accepting the compliment, we might inquire
    whether we have done anything to earn it.

    Toleration requires three things: that I disapprove of a practice, that I have some power to hinder it, and that I
    refrain. Remove the first and there remains only indifference; remove the second and there remains only
    resignation. A person who thinks all religions equally unimportant displays no forbearance in permitting them. To
    discover whether he is tolerant, we must find the subject on which he is devout, and watch how he treats the
    heretics there.

    Why should anyone permit what he believes to be wrong? One reason is that compulsion cannot deliver the goods.
    Threats can alter what people say, but belief does not answer to the will, and so the persecutor ends with a
    population of liars whose real opinions he can no longer even discover. Another is that the machinery of
    suppression outlasts its owners, and will in time be inherited by his enemies.

    Some protest that to be tolerated is insulting, and that people deserve to be affirmed. I understand the wish;
    nobody likes to be put up with. But those who hold contradictory convictions cannot all sincerely applaud one
    another. Worse, if liberty is made to depend on approval, then whoever fails to win our approval has lost his
    claim to be left alone.

    Tolerance is, in sum, a cold and grudging virtue. Its singular merit is that it continues to operate among people
    who dislike each other, which is where it is needed.
  - >-
    Think for yourself: no commandment is more frequently issued to students, and none would be more calamitous if
    obeyed to the letter.

    Almost everything I know, I was told. I have not verified the existence of atoms, the depth of the ocean or the
    date of my own birth. Were I to discard whatever I had not personally established, I should be left with a few
    facts about my neighbourhood. Nor is the specialist differently placed, since she relies on instruments she did
    not build and theorems she has never proved. Knowledge has grown vast precisely because we have agreed not to
    repeat one another's labour.

    It follows that the self-proclaimed sceptic has rarely escaped authority. He has usually exchanged a source that
    is checked by many rivals for one that is checked by nobody, and mistaken the thrill of the exchange for
    independence.

    But have the experts not been wrong? Repeatedly. Observe, however, that a layman who cannot judge an argument can
    often judge the conditions under which it was produced. Do these people make predictions that could fail? What
    happens to a junior who proves a senior mistaken? Would they be paid the same for the opposite conclusion? He can
    also notice when they have strayed from what will happen to what is worth doing, a question on which their
    diplomas confer no extra vote.

    I conclude that intellectual independence lies mainly in choosing our dependencies well, and reviewing them when
    they let us down. It is a less heroic occupation than the posters suggest, but it has the advantage of being
    possible.
  - >-
    Graduates, it is customary on these occasions for a successful person to tell you that failure is the best
    teacher. Kindly notice that the people who failed and went on failing have not been invited to speak.

    The truth is that failure is a rather inarticulate teacher. It announces that something was wrong and declines to
    say what. An enterprise may collapse because the idea was bad, or the execution, or merely the timing; and pride,
    which is consulted first, will always select the timing. Others draw too large a lesson, and conclude from one
    rejection that they are without talent. Both have had the experience, and both now know less than before.

    When, then, does failure instruct? When it comes quickly enough for us to remember what we did, when it is
    specific enough to be traced, and when it is cheap enough that we can try again. A wrong note meets all three
    conditions, which is why musicians improve. A misspent career meets none.

    That last condition deserves your particular attention, because it is unequally distributed. The same blunder is
    an education to someone with savings and a catastrophe to someone without. Those who urge you to leap have
    frequently forgotten that their parents were holding a net.

    And so my counsel is this. Make your mistakes small and early. Write down beforehand what you expect, so that you
    cannot afterwards pretend to have expected something else. And when you come to have authority over others, see to
    it that they can afford a second attempt.
  - >-
    Should happiness be the aim of life? The answer appears so obvious that one hesitates to ask. Nevertheless, I
    maintain that happiness resembles sleep, in being both highly desirable and driven off by effort.

    The reason lies in its structure. We are not, as a rule, simply glad; we are glad that something is so, that the
    child has recovered or the garden has come up. The gladness presupposes that we cared about the child or the
    garden for its own sake. A person who cared only for his own feelings would have nothing to be glad about. He is
    like a spectator who wants the joy of victory but refuses to support either team.

    There is, moreover, the problem of inspection. To pursue a goal is to check one's progress toward it. But our best
    hours are those in which attention is wholly given to something else, and to ask whether I am enjoying myself
    enough is to bring such an hour to an end. Ordinary sadness, meanwhile, acquires a second sting, for it now counts
    as poor performance.

    One might respond that people can surely take steps to be less miserable, and so they can. It is sensible to leave
    a cruel employer or to seek treatment for despair. Misery often has a definite cause, which may be attacked
    directly. But removing the obstacles only clears the ground.

    Ultimately, we must attach ourselves to things whose fate we do not wholly control, and accept that they may
    grieve us. I can find no way of being eligible for joy that does not carry that liability.
  - >-
    The modern artist labours under an injunction that would have bewildered most of his predecessors: he must on no
    account resemble anybody. I believe this cult of originality to be mistaken, and injurious to originality itself.

    In the first place, mere novelty is easy. Any string of random words has probably never been uttered before. What
    is difficult is to be new in a way that means something, and meaning depends on expectation. An unexpected chord
    can move us only because a thousand conventional pieces have taught us which chord was due. Abolish the convention
    and you have abolished the surprise.

    In the second place, the beginner who refuses to study models does not thereby escape influence. He merely falls
    under whichever influences reached him by accident, and these are by definition the commonest. That is why poems
    written straight from the heart are so remarkably alike. One has to have read a good deal to know which of one's
    spontaneous thoughts are clichés.

    Detractors will say that imitation breeds timid, academic work, and where it is treated as the destination, it
    does. But the apprentice who copies in earnest finds that she keeps going wrong in the same direction. Her lines
    come out harsher than the master's, or funnier. Some of these errors she will correct; others she will find she
    prefers, and those are the beginnings of a style. She could not have detected them without something to deviate
    from.

    Let the artist, then, try to get the thing right. Since nobody else has seen it from quite her position, accuracy
    will make her as peculiar as she needs to be.
  - >-
    Madam Speaker, the government says that the age of a custom is no argument in its favour. I rise to say that it is
    an argument, though not always a winning one.

    A practice that has lasted for generations has been tried against circumstances that no committee could think to
    list. Its benefits may be quite unknown to those who keep it up. Ask mourners why they must feed a houseful of
    guests, and they will say only that it is done; abolish the nuisance, and you discover that it was what kept the
    bereaved from being alone. That people cannot state the reason for a thing does not prove that there is none.

    My second point is that some customs are valuable simply because they are shared. One day of rest is intrinsically
    no better than another, but if each of us picks his own, we shall never have dinner together. Such agreements are
    quickly destroyed and exceedingly slow to regrow.

    Now, the Prime Minister reminds us that the subjection of women was also ancient. Quite so, and the example shows
    exactly where my argument stops. Survival is evidence that a custom suited those who had the power to change it.
    If the people who bore its burdens could neither object nor leave, its longevity tells us nothing about their
    welfare, and it deserves no presumption at all.

    Our position is therefore this. Where a tradition has been freely kept, let the reformer bear the burden of proof.
    Where it has been enforced upon the voiceless, let its defenders bear it. The motion would treat both alike, and I
    beg to oppose.
  - >-
    Two people are equally careless. By pure chance, the carelessness of one harms nobody, while that of the other
    kills a stranger. Ought we to judge them differently? In this essay I shall argue that they are equally
    blameworthy, but that they do not owe the same things.

    The case for equal blame is straightforward. Blame is an assessment of a person's will, of what he noticed and how
    much he cared. By hypothesis these were identical. Everything that distinguishes the two occurred after their
    contribution had ended, and it seems absurd that my character should be made worse by where somebody else happened
    to be standing.

    And yet imagine that the unlucky one reasoned in this way at the funeral. Suppose he observed, correctly, that he
    had behaved no worse than thousands of others, and accordingly felt no worse than they. We should think him
    monstrous. Does this not show that outcomes matter after all?

    It shows, I think, that responsibility has a second meaning. Besides the question of what sort of person I am,
    there is the question of who must answer for the damage. A loss has occurred and has to be borne by someone.
    Between the person who took the gamble and the family who were never consulted, it properly falls on the gambler.
    He owes apology and repair, as the fortunate man does not.

    The uncomfortable corollary concerns the rest of us. We habitually treat our harmless negligence as no negligence
    at all. If my argument is sound, we should regard the man in the dock with somewhat less horror, and our own clean
    records with considerably less satisfaction.
  - >-
    Envy is the only one of the deadly sins that affords its practitioner no pleasure. It is worth asking why so
    unrewarding a vice should be so prevalent, and whether anything can be got from it.

    Its most curious feature is that it operates at short range. We do not envy emperors; we envy the classmate who
    has done slightly better. The explanation is that a remote success says nothing about us, whereas the success of
    an equal removes our excuses. She began where we began, and so her life looks like a report on what we might have
    done. Hence the paradox that a society may grow more envious as it grows more open, since everyone is now
    comparable with everyone else.

    Envy must be distinguished from the sense of injustice, whose clothes it likes to borrow. The test is to ask what
    would bring relief. If I would be content to see the rules made fair, even though my rival still won, I have a
    grievance. If I would be comforted by her ruin, even though I gained nothing, I have only envy. The privileged are
    wrong to pretend that every complaint is of the second kind, but the rest of us should not pretend that none is.

    Nevertheless, the emotion has one use. It is too humiliating to be faked, and so it is an unusually honest witness
    to our desires. Someone who hears calmly of his friends' promotions, and is sick for a day when one of them
    publishes a poem, has learned something that no careers adviser could tell him.

    Let us take its testimony, therefore, and decline its advice.
  - >-
    Those who have nothing to hide, we are assured, have nothing to fear. The maxim supposes that the only motive for
    concealment is guilt. I submit that the innocent need privacy at least as much as the wicked.

    To begin with, intimacy is made out of unequal disclosure. What distinguishes my friend from my dentist is, in
    large part, that I tell her things I do not tell him. If everything about me were available to all, I should have
    no confidence left to bestow, and everybody would stand at the same middling distance.

    Furthermore, thought requires a place in which to be wrong. Nobody arrives at a considered opinion without passing
    through several foolish ones. A person who knows that each may be recorded will try only those already approved.
    No punishment need ever be inflicted; the mere possibility of an audience does the work, and the loss appears in
    no statistic, for it consists of things that were never said.

    It may be urged that secrecy also shelters abuse, and this is undeniable. That is why we permit a door to be
    forced when there is particular reason for suspicion. But the requirement of a reason is the whole point. It
    obliges the watcher to justify himself, whereas universal scrutiny obliges everyone else to do so.

    Finally, it is not I who decide whether I have something to hide. That is determined by whoever reads the file,
    according to standards that may not yet have been invented. To surrender privacy is to wager that all future
    authorities will share one's notion of innocence, and I see no grounds for such optimism.
  - >-
    Is compromise a betrayal of principle? Many people of ardent conviction believe so, and it must be admitted that
    nobody ever erected a statue to a person who met the other side halfway. Nevertheless, I hold that compromise is
    usually what a principle requires.

    Firstly, we must ask what the principle is for. If I believe that nobody should go hungry, and I am offered a
    measure that feeds half of the hungry, then refusing it does not serve my belief. It serves my reputation for
    holding the belief. The price of my purity is paid by other people, who might have preferred to eat.

    Secondly, my opponents are as certain as I am. If conscience forbids me to yield, it equally forbids them, and
    then the matter can be settled only by paralysis or by force. A settlement that both sides helped to make is also
    more durable, because neither is simply waiting for the next election to tear it up.

    Of course, there are bad compromises. One should be suspicious when two parties reach harmony by sacrificing a
    third who is not in the room. One should also refuse a bargain that forbids one ever to ask for the remainder.
    Accepting half for now is very different from declaring that half is all that was due.

    In conclusion, the person of integrity may concede a great deal in what she accepts, so long as she concedes
    nothing in what she says is true. She can sign the agreement, state plainly that it is not enough, and return in
    the morning for the rest.
  - >-
    It is an axiom of our commercial civilisation that to multiply a person's options is to enlarge his freedom. At
    worst, the reasoning runs, he can ignore the additions. I wish to dispute that innocent-looking premise.

    A new option changes the meaning of the old ones. So long as it was impossible to work from my bed, my failure to
    do so required no explanation. Once it becomes possible, my rest is a decision, for which I can be held to
    account. And if my competitors take up the opportunity, I shall soon be obliged to follow. What arrived as a
    permission has become a requirement, and the one thing I can no longer choose is my former situation.

    Nor is the number of alternatives any guide to their worth. A person offered fifty trivially different
    employments, all degrading, is less free than one offered two, of which one is decent. What counts is whether
    there is an acceptable way of saying no.

    The rejoinder is obvious: who is to decide which choices are bad for us? I share the suspicion, for those who
    praise the simple life have generally been prescribing it to their servants. But people may limit themselves,
    singly or by vote. They do so whenever they marry, or agree on a closing hour for all the shops. They are using
    their liberty to secure something that is unobtainable while every door stays open.

    We should ask of any new freedom, then, what it will be like to refuse it once everybody else has accepted.
  - >-
    Beauty, says the proverb, is in the eye of the beholder, and with that the discussion is supposed to end. Yet
    nobody behaves as though it were true. We do not try to argue a friend into liking olives, but we will argue half
    the night about a film.

    What is more, the argument sometimes works. My friend tells me to notice how the closing scene repeats the
    opening, and on a second viewing I am moved where I had been bored. She has not bullied me or altered my
    constitution. She has pointed to something that was there and that I had missed. Wherever it is possible to miss
    something, it is possible for one judgment to be better than another.

    Observe, too, that taste tends to change in one direction. Those who come to know an art well commonly tire of
    what first dazzled them, and can explain how the trick was done. They seldom make the return journey. The person
    who has felt both enthusiasms is in a position to compare them, as the beginner is not.

    The sceptic will answer that so-called good taste is merely the badge of a class. Often it has been. But how were
    the snobs refuted, when they despised popular music or foreign sculpture? By people who attended more closely and
    showed that the despised things were good. If all verdicts are equal, the snobs made no mistake.

    I do not claim that every dispute has a winner; equally attentive judges may differ to the end. I claim only that,
    although beauty needs a beholder, beholding is something that can be done well or badly.
  - >-
    There is a puzzle about humility which its admirers seldom confront. If an excellent person knows that she is
    excellent, she appears not to be humble. If she does not know it, she is mistaken, and it is strange that a virtue
    should depend upon an error. If she knows and denies it, she is a liar. Can the accomplished be humble at all?

    I believe they can, for the puzzle wrongly assumes that humility is an estimate. It is better understood as a
    habit of attention. The humble surgeon is perfectly aware that she is the best in the hospital, and will say so if
    a patient needs to know. She simply does not find the fact very interesting. Conversely, a man who dwells all day
    upon his own worthlessness is as self-absorbed as any braggart, and rather more work for his friends.

    Humility also involves declining a certain inference, namely that because I am better at something I am owed more
    in general. The arrogant are frequently right about their talents. Their error is to suppose that a gift for
    mathematics entitles them to interrupt, or to be believed about politics.

    This account explains why false modesty is so irritating. One who disparages his evident success compels us to
    contradict him, and so holds the floor twice as long. He also insults everyone who did worse.

    If we wish to know whether someone is humble, therefore, it is useless to ask what he thinks of himself. We should
    watch what happens when a subordinate corrects him, and see whether his first concern is who spoke or whether it
    is true.
  - >-
    That power corrupts is among the few propositions on which all parties agree. The usual explanation is that it
    offers temptations. I wish to advance another, which is more alarming because it applies to the virtuous: power
    cuts off the supply of information.

    Most of us are kept tolerable by continual small corrections. When we are tedious, people drift away; when we are
    unjust, they tell us. But as soon as a person controls the livelihood of those around him, these signals cease.
    His jokes improve overnight. Bad news is softened by each hand through which it passes. He may reason quite
    conscientiously from the evidence before him and conclude that he is wise and beloved, and that the lone dissenter
    must be malicious.

    Good intentions only aggravate the disorder. The more sincerely he believes in his work, the more important it
    seems that he should remain to finish it. Keeping office thus becomes a duty, and whatever is necessary to keep it
    becomes a duty too. At no stage need he feel himself to be doing wrong.

    Some contend that power merely reveals what was there already, and doubtless it unmasks a number of scoundrels.
    But if that were the whole story, the worst conduct would appear as soon as a ruler felt secure, and get no worse.
    What we commonly see is a slow estrangement from reality over many years.

    It follows that choosing good people is not a sufficient precaution. We must surround them with critics whom they
    cannot dismiss, and fix the date of their departure in advance, while they are still capable of seeing the need
    for it.
  - >-
    Why carry in the head what can be carried in the pocket? The question is put to every teacher nowadays, and many
    have capitulated, announcing that they will henceforth impart thinking instead of facts. With respect, this is
    like offering to teach cookery without ingredients.

    In order to look something up, I must first suspect that I need to. A false statement does not arrive with a
    label. It is detected when it collides with something I already know, and in an empty mind there are no
    collisions. What we call critical thinking is very largely the experience of recalling an inconvenient fact at the
    right moment.

    Moreover, the answer, once retrieved, has to be understood. Every explanation is written in terms of other things,
    and the reader who must look up each of those will have lost the beginning of the sentence before he reaches the
    end. Hence universal access to information does not level the learned and the ignorant. It widens the distance,
    since the former can do so much more with it.

    The same is true of invention. To notice that two remote things are alike, one must have both in mind together,
    often while out walking and searching for neither.

    I grant that much memorisation has been stupid. A list learned without its reasons connects with nothing and is
    deservedly forgotten. But the remedy is to teach facts in their relations, so that each holds the others in place.
    Let us by all means consult the device for particulars. We shall still need to know enough to be surprised by what
    it says.
  - >-
    Ladies and gentlemen, the proposition has told you that patriotism is irrational, since everyone thinks his own
    country the best and they cannot all be right. That would be a splendid argument if love were a ranking. But I do
    not love my family because I have surveyed the alternatives. I love them because they are mine, and I expect you
    to feel the same about yours.

    What does such an attachment accomplish? It persuades people to make sacrifices for strangers. The prosperous
    region pays for the poor one; the losers of an election consent to be governed by the winners. Both require a
    sense that we are in some lasting enterprise together. My opponents hope that, if this feeling were dissolved, our
    sympathies would expand to all humanity. I think it likelier that they would shrink to our own class and cousins.

    They say, next, that patriotism blinds us to our nation's crimes. It can. But consider the emotion of shame. I may
    disapprove of what any government does, yet I can be ashamed only of my own. The person who feels no connection
    with his country's achievements will feel none with its debts, and will ask, quite consistently, why he should
    make amends for things done before he was born.

    There is indeed a diseased form, and it is easily diagnosed. It spends its energy in deciding which fellow
    citizens do not really belong. Since its professed object is the country, and it detests half the people in it, we
    need not accept its description of itself.

    Keep the affection, ladies and gentlemen, and hold it to its obligations. I urge you to oppose.
  - >-
    May a citizen break a law that she believes to be unjust? To answer never is to side with every legal atrocity in
    history. To answer whenever she likes is to abolish law, whose entire purpose is to settle matters on which
    consciences differ. Some middle position is needed.

    The difficulty is that we cannot simply permit disobedience to those who are right, since everybody believes
    himself to qualify. We need conditions that can be recognised even by people who think the protester wrong. I
    propose two: that she act openly, and that she accept the penalty.

    Openness distinguishes an appeal from an evasion. Someone who secretly withholds a tax has merely made an
    exception of himself. Someone who announces the refusal is addressing his fellow citizens and leaving the last
    word with them. The penalty, for its part, acts as a filter. Few will go to prison for a whim, so the willingness
    to do so conveys what a ballot cannot, namely how much the matter weighs. It also forces the majority to watch its
    law being applied to a decent person, which is frequently more than it can stomach.

    It may be objected that these conditions are absurd under a tyranny, and I agree. A person hiding a fugitive from
    murderers should not notify the police. But she is attempting a rescue, with no hope of persuading anyone. My
    conditions apply where there is a public that can hear and a law that can be changed.

    In such a society, the conscientious lawbreaker pays her neighbours a compliment. She stakes her liberty on the
    belief that they are better than their statute.
  - >-
    We are perpetually told that the world needs more empathy. At the risk of appearing heartless, I should like to
    enter a reservation. To feel another's pain is a powerful motive, but it is a very poor method of deciding what to
    do.

    Its first defect is that it cannot count. I can imagine being one sufferer, but I cannot imagine being ten
    thousand, and so a single vivid misfortune outweighs a vast dull one. Those who would be saved by prevention fare
    worst of all, for they have no faces; even they will never know who they were.

    Its second defect is partiality. We enter most easily into the feelings of people who resemble us, or who tell
    their story well. The sullen and inarticulate suffer just as much. And the more keenly we feel for a victim, the
    less patience we have for the question of whether the accused actually did it. Much cruelty has been committed by
    people overflowing with empathy for somebody else.

    Its defenders reply that without it we should not care at all. There is truth in this: it is probably by wincing
    at another's injury that a child first learns that others are real. But a thing may be necessary to our education
    without being fit to govern us. The good nurse does not share her patient's panic. She wishes him well and stays
    calm, and for that reason she can come back tomorrow.

    Let feeling inform us what suffering is like, therefore, and then let us ask who else is suffering, whom we have
    not happened to see.
  - >-
    Does competition bring out the best in us, or the worst? Both sides of this venerable dispute have abundant
    evidence, which suggests that the question has been badly put. In my view, everything depends upon how the contest
    can be won.

    There are, broadly speaking, two ways to finish ahead of a rival. One may improve oneself, or one may impede him.
    Competition as such has no preference between them. Where the rules make obstruction difficult, effort flows into
    excellence, and even the losers end up better than they began. Where obstruction is easy, the same energy goes
    into slander and sabotage. It is therefore a mistake to think of rules as the enemy of competition, for they are
    what make it useful.

    The size of the stakes is also significant. When defeat means disappointment, people can afford to be honourable
    and to experiment. When it means destitution, they will cheat, and decent people will cheat for the sake of their
    children. Thus a measure of security for the losers actually improves the game.

    Furthermore, some contests produce nothing even when they are fair. If every applicant acquires an additional
    certificate merely to stand out from the others, the same people are hired as before, and all have lost a year. We
    should always ask whether the striving leaves anything behind apart from a ranking.

    To conclude, competition is beneficial when it is policed, survivable and attached to something worth doing. These
    conditions do not arise by themselves, and the current winners, who have the most to lose from a fair rematch,
    should not be left in charge of them.
  - >-
    Be yourself, the age advises, as though one had been considering other candidates. Behind the advice lies a
    theory: that each of us contains a true self, which is spontaneous, and that whatever is effortful or learned is a
    disguise. I believe this theory to be false.

    Suppose that I feel an impulse to say something wounding, and also a wish to be kind, and that the wish prevails.
    Why should the impulse be accounted the real me? It merely arrived first. The wish is something I have reflected
    upon and chosen, whereas my temper was issued to me without consultation. If either has a claim to be called mine,
    it is surely the one I voted for.

    The theory also makes improvement impossible. Every new virtue feels artificial at first, just as a new language
    does. The person learning patience must for some time behave more patiently than she feels. If she abandons the
    attempt as insincere, she has simply granted permanent authority to whatever she happened to be at seventeen.

    To be sure, there is such a thing as living falsely, and those who have had to conceal their faith or their love
    know what it costs. But mark the difference. They are hiding what they value, out of fear of other people. The
    learner is restraining what she deplores, out of hope for herself. If all the onlookers vanished, the former would
    drop the act with relief, and the latter would carry on.

    That is the only test of authenticity I can accept. It permits us to refuse a good many roles, but it does not
    excuse anybody for being rude.
  - >-
    Members of the faculty, it is proposed that every inquiry should henceforth demonstrate its usefulness in advance.
    I oppose the proposal on two grounds, of which the first is the more persuasive and the second the more honest.

    The first is that usefulness cannot be foreseen. To describe the application of a discovery, one must already know
    roughly what will be discovered. The requirement therefore selects those projects whose results are least in
    doubt, which is to say those from which we shall learn least. A committee for the improvement of lighting would
    have financed better candles indefinitely, and turned away the eccentric who was making frogs' legs twitch.

    But I am uneasy at resting the case there, for it implies that curiosity is a lottery ticket, justified by the
    occasional prize. Much that we study will never cure or power anything, and we know it. So here is my second
    ground. A useful thing is one that is good for something else, and the chain must end somewhere, in things that
    are simply good to have. We prolong life and save labour in order that people may have time for these.
    Understanding the world is one of them. To ask what it is for is to mistake the destination for another stretch of
    road.

    You may answer that the taxpayer should not have to support our private delights. I agree, and the conclusion is
    that they must not be private. We owe the public open lectures, readable books and an answer to any child who
    writes in. That is a demand we could truthfully meet, whereas the present one will only teach us to lie on forms.
  - >-
    Why should I keep a promise that I no longer wish to keep? The person who made it was younger and worse informed
    than I am. It seems a kind of tyranny that he should give me orders.

    The answer begins with the observation that a promise is not a forecast. If I merely predict that I shall help
    you, I may revise the prediction as I please. When I promise, I hand the decision over to you. You then build upon
    it, declining other offers and letting other chances lapse, so that by the time I reconsider, you are more
    dependent on me than if I had never spoken. To withdraw at that point is to leave you worse off than a refusal
    would have done.

    It follows that a change of inclination cannot be an excuse, since that is the very contingency against which the
    promise was meant to insure. Nobody needs my word that I shall do what I feel like doing.

    Are there then no releases? Certainly there are. If something occurs that neither of us contemplated, so that
    keeping faith would be ruinous to me and of slight advantage to you, you ought to let me go. But I must ask, and
    make good what I can. Even a justly broken promise leaves a debt, which is how we know that it was real.

    As for the tyranny, I think the complaint has things backwards. A creature unable to bind itself could undertake
    nothing that lasted longer than a mood. It is only because my past self can commit me that I, in my turn, have any
    say over the future.
  - >-
    Solitude has fallen into disrepute. We confuse it with loneliness, and we have contrived devices to ensure that
    nobody need endure a minute of it. I would contend that something valuable has thereby been mislaid.

    The two conditions are quite distinct. Loneliness is the want of company that one desires, and it can be felt
    acutely at a party. Solitude is the absence of an audience. In company, even the most loving, a part of the mind
    is always occupied in anticipating reactions, and we adjust our opinions before we have finished having them. Only
    when nobody is there to be pleased can I find out whether I actually enjoyed the book.

    Solitude is also beneficial to society, paradoxical as that may sound. A group is wiser than its members only if
    they bring different things to it. If they have been consulting each other continuously, then their agreement is
    just one opinion repeated many times. Likewise, a person who cannot bear to be alone is a less discriminating
    friend, because he must accept any company on any terms, and dare not risk a quarrel even when he should.

    It is true that isolation can be harmful. Grievances swell when there is nobody to laugh at them, and the hermit
    is often a crank. The ideas we form alone need to be brought back and tested.

    What I recommend, therefore, is an alternation. We should withdraw for long enough to have a thought of our own,
    and return soon enough to be told what is wrong with it.
  - >-
    Are we better than our ancestors? We certainly condemn much that they permitted. But they would condemn much that
    we permit, and any age that marks the examination by its own answers is bound to come top. If moral progress is to
    be more than self-congratulation, we need some less circular test.

    I believe there is one. Many old practices were defended by assertions of fact: that certain people felt less
    pain, or could not be educated, or were content with their lot. Those assertions were false by standards their
    authors themselves accepted. Moreover, the practices typically required that their victims be kept from speaking.
    When a belief survives only so long as testimony is excluded, and collapses once it is admitted, we may reasonably
    call the collapse an improvement.

    It does not follow, however, that we are better people. I did not reason my way to the wrongness of slavery. I
    received the conclusion in childhood, free of charge, and it has never cost me a friend. The disposition that
    makes me agree with my neighbours today would have made me agree with them then. Our opinions have advanced, while
    our courage is probably about the same.

    This suggests where to look for our own errors. They will be found wherever a practice is very convenient, where
    those who bear its cost cannot address us, and where we prefer not to see how the thing is done. Most readers will
    have thought of a candidate before reaching the end of that sentence, and the speed with which they did so ought
    to trouble them.
  - >-
    Optimism and hope are commonly taken for the same cheerful commodity. I propose to separate them, since I believe
    that we may be obliged to hope, and can never be obliged to be optimistic.

    Optimism is a prediction that things will turn out well. Like any prediction it should answer to the evidence, and
    when the evidence is bad it is simply a mistake. It is also brittle. One who endures hardship by assuring himself
    that relief will come by spring has nothing to live on in the summer.

    Hope requires only that the good outcome be possible, and worth working for. I can think a cause likely to fail
    and still organise my days around the chance that it will not. There is no self-deception here, any more than in a
    physician who attempts a difficult resuscitation.

    Indeed, the optimist and the fatalist have more in common than either would like. Each regards the result as
    settled, and so each is excused from doing anything about it. But in human affairs the odds are not independent of
    the bettors. If everybody concludes that reform is impossible, nobody turns up, and the conclusion is verified.
    Despair then takes credit for foreseeing what it caused.

    The Stoic will object that hope prolongs torment, and that it is sometimes wiser to let go. Where my conduct can
    make no difference, I think he is right; one should not spend a life waiting for a letter. The duty I am defending
    extends only as far as our influence does. Within that territory, however, giving up is an action, and others will
    have to live with its results.
  - >-
    It is frequently alleged that good manners are a form of dishonesty. We thank people to whom we are not grateful
    and ask after the health of those who bore us. Would it not be better to dispense with this charade? I think not,
    for three reasons.

    First, nobody is deceived. A lie requires an intention to mislead, and no adult supposes that a letter beginning
    with the word dear is a declaration of love. What the formula conveys is that I consider you someone to whom the
    formula is owed, and that message is perfectly true.

    Second, sincere feeling is in short supply. I encounter scores of people daily and cannot possibly be fond of them
    all. If decent treatment depended on affection, the charming would receive plenty and the rest would go without.
    Manners are a kind of ration, issued to everyone regardless of my mood. It is noticeable that when they are
    abandoned, it is the powerful who get to be frank, while their employees go on being careful.

    Third, conventions help us when we do not know what to say. Many a mourner has been avoided by friends who could
    think of nothing original, and would have been very glad of the customary sentence.

    I acknowledge that etiquette can be used to exclude, as when people are despised for choosing the wrong fork. But
    a rule whose function is to embarrass the newcomer is contrary to the purpose of courtesy, and the really polite
    host picks up the wrong fork too. In sum, we should discard the passwords and keep the rest.
  - >-
    Chair, the motion holds that anger has no place in public life. My opponents have delivered it with such serenity
    that I can only assume nothing has ever been done to them.

    Anger contains a judgment. Sadness says that something bad has happened; anger says that somebody did it, and had
    no right. For people who have been taught to regard their mistreatment as a kind of weather, becoming angry is
    therefore an intellectual advance. It is the moment at which they discover that they were owed better.

    It also solves a practical problem. Resisting a wrong usually costs the individual more than enduring it, so that
    a perfectly calculating population could be robbed indefinitely, provided it were robbed a little at a time. The
    indignant person will spend a month to recover a trifle. We all shelter behind her unreasonableness, because those
    who would cheat us can never be sure that we are not she.

    The proposition answers that anger distorts, that it wants a culprit even where there is only a bad system, and
    that it is dangerously enjoyable. All true. I would ask of any angry movement whether it can name what would
    satisfy it, and I would flee from one that cannot. But their rule does not make that distinction. It simply awards
    the floor to whoever is calmest, and calm comes easiest to the party that has not been injured. The worse the
    wrong, the less admissible the witness would become.

    Let anger bring the charge, Chair, and let cooler heads pass the sentence. Since the motion would bar it from the
    building, I oppose.
  - >-
    No regrets: the motto is embroidered on cushions and inscribed upon forearms, and it passes for wisdom. I find it
    a chilling ambition. A person who has lived among others for several decades and wishes nothing undone has either
    been a saint or has not been paying attention.

    The usual defence is that our mistakes have made us who we are. So they have; but different choices would have
    made us somebody else, who would be equally attached to the result. Besides, the defence is remarkably
    egotistical. If I betrayed a friend and grew wiser in consequence, it is not for me to declare the transaction
    worthwhile. She did not enrol as my teaching material.

    A subtler objection is that regret is useless, since the past cannot be altered. Why not extract the lesson and
    discard the pain? Because, in creatures like ourselves, the pain is how the lesson is stored. I have forgotten
    innumerable good resolutions, but the wince that accompanies one particular memory has kept me from repeating that
    remark for years. And an apology from someone who felt nothing would be a mere notice of a change in policy.

    We should, admittedly, regret the right things. A sensible decision that turned out badly calls for no
    self-reproach, and it is unfair to convict our former selves on evidence that arrived later. Nor should we compare
    the life we have with an alternative from which all the dull afternoons have been omitted.

    When those deductions are made, something will remain. I suggest that we keep it, make what amends we can, and
    regard it as proof that our standards have risen.
  - >-
    Why do we pay to be made unhappy? We would cross the street to avoid witnessing a real family's destruction, yet
    we queue to see an imaginary one's, and complain if we are insufficiently distressed. Several solutions to this
    ancient paradox have been offered.

    The cynical one is that we enjoy our own safety by contrast. But if that were so, any calamity would serve, and we
    should like it best when we cared least for the victims. The reverse is the case. Another is that tragedy drains
    off our surplus emotion; but then we should attend it as we attend the dentist, and be glad of a quicker method.

    My own view is that tragedy offers understanding, of a kind which real grief withholds. When disaster befalls us,
    we are too frightened and too busy to comprehend it. There are calls to make. It arrives without shape, and we
    seldom find the words until years afterward. In the theatre nothing is required of us, since we cannot help, and
    so for once we can give suffering our whole attention. We see every cause converge, and the sufferers are granted
    the eloquence that we lacked.

    This also explains why a consoling ending can feel like an insult. We know that some losses are not repaired, and
    a story that denies it leaves us alone with the knowledge. A story that admits it, before a full and silent house,
    shows that everybody else knew too.

    The sorrow, then, is not itself the pleasure. It is what seeing such things accurately feels like, and we
    evidently value the seeing enough to put up with it.
  - >-
    Does a society need heroes? It certainly needs examples, for an abstract precept never proves that the thing can
    be done, and a single life does. But I shall argue that the way in which we commemorate great people tends to
    destroy their value as examples.

    The process begins with the removal of their doubts and faults. This is meant as a tribute, but its effect is to
    transfer them to another species. If the reformer was born fearless, then I, who was not, am under no obligation
    to resemble her. Veneration can thus be a comfortable way of excusing ourselves.

    Next, we remove their colleagues. A change that took thousands of people many years of tedious meetings is
    remembered as one person making one speech. Citizens raised on such stories draw the natural conclusion that, when
    things are bad, the proper course is to wait for somebody remarkable. This is a dangerous frame of mind, since
    there is always somebody willing to apply for the position.

    Finally, a flawless idol is a fragile one. Sooner or later the private letters are published, and the disappointed
    worshipper decides that the cause itself was a fraud.

    Some will say that children require simple stories, and that complications can come afterwards. But a child is
    quite able to understand that someone was scared, or had help, or was good at one thing and bad at another. These
    are the circumstances of her own life.

    In closing, let us admire deeds more and persons less. The most inspiring fact about those who did great things is
    that they were not much better equipped than we are.
  - >-
    What difference can one person make? The question is usually rhetorical, and is offered as a reason for not
    voting, not abstaining or not speaking up. Since the outcome will be the same whatever I do, I cannot be to blame
    for it. I want to show that this reasoning, though seductive, is unsound.

    Notice first that it is available to every participant at once. If a thousand people each steal a single grain
    from a poor man's bowl, none has made a perceptible difference, and yet he has no dinner. A principle which finds
    that he has been robbed by nobody must be defective. It would allow any crime to be made innocent simply by hiring
    more staff.

    The defect lies in treating the imperceptible as though it were nothing. A thousand nothings cannot add up to a
    meal. Where harm is spread very thinly, my effect on each victim is tiny, but the victims are correspondingly
    numerous, and we tend to remember the first fact while forgetting the second.

    Furthermore, the argument assumes that other people's conduct is fixed. In reality they are watching me, as I am
    watching them, and each cites the rest as his excuse. My compliance is part of the evidence from which my
    neighbour concludes that resistance is futile.

    It does not follow that I must ruin myself in solitary gestures. Often my main duty is to support a rule that
    would bind us all, and my share of the blame is only a share. But a small responsibility is a different thing from
    none, and most of the great evils now before us are composed entirely of small ones.
  - >-
    Philosophers who are going to die have shown a suspicious unanimity in concluding that it is all for the best.
    Death, they tell us, is what gives life meaning. I should like to examine this consolation, because I suspect it
    of being sour grapes.

    The principal argument is that without a deadline we should do nothing. But is that why we act? I eat because I am
    hungry now, and seek my friend because I miss her now. Children, who scarcely believe in death, are the least
    procrastinating of creatures where their real interests are concerned. And particular chances would still expire:
    however long I lived, my daughter would be five only once.

    A second argument is that we should grow bored. Perhaps, after some thousands of years, we should. That would be a
    reason for wanting life to end eventually. It does nothing to show that the present allowance is correct, and it
    would be an astonishing coincidence if the span fixed by our biology were exactly the one that wisdom would
    choose. Most people are interrupted long before they are finished.

    The strongest argument concerns others. The old must depart if the young are to have their turn, and many a bad
    idea has been removed only by the funeral of its proponent. I accept this. But it shows that my death may be good
    for you, which is a different claim from its being good for me.

    We may have to make peace with mortality, as with any superior force. I merely decline to thank it. Life has
    meaning because of what is in it, and that is precisely why losing it is a misfortune.
  - >-
    If everybody has enough, why should it matter that some have vastly more? The challenge is a serious one, and it
    is not answered by pointing to the poor, since the challenger agrees that poverty should be relieved. I shall
    contend that the gap matters in itself, because certain goods are distributed by comparison.

    My neighbour's banquet does not make my supper less nourishing. But his superior advocate does make mine less
    likely to win. The same holds for influence over legislators, and for the preparation of children competing for a
    fixed number of places. In these departments, to have more is necessarily to leave others with less, and great
    wealth seldom stays out of them for long.

    Moreover, what counts as enough depends on what others have. When most people acquire private transport, the shops
    move out of walking distance, and the person who was managing perfectly well is now deprived, though his income
    has not fallen by a penny.

    Lastly, those who can purchase their own schooling, medicine and security lose any personal stake in the common
    provision, while retaining a large say in its budget. They need not be callous. They simply never find out that it
    has stopped working.

    My opponent will reply that unequal rewards call forth effort from which everybody gains. Up to a point they do,
    and up to that point I would allow them. But this defends inequality as a price, and a sensible purchaser asks
    whether he could get the same goods for less. It gives us no reason to pay whatever we are charged.
  - >-
    May it please the house. The motion would replace juries with professional judges, on the ground that twelve
    amateurs know less law than one expert. So they do. But the jury is not asked about the law. It is asked whether a
    witness is lying, and what a frightened person might reasonably have done, and these subjects are not taught at
    law school.

    Indeed, experience carries a hazard of its own. A judge who has heard the same excuse five hundred times will find
    it hard to listen on the one occasion when it is true. She sees the same police officers every week and the
    defendant only once. Jurors have no such acquaintance, and no promotion to hope for. They cannot be cultivated in
    advance, because until the morning of the trial nobody knows who they are.

    The proposition says that jurors have prejudices. Of course; so has the judge. The difference is that a juror must
    get his past eleven other people with different ones, whereas hers retire with her to an empty room.

    There is a further benefit, which is easily overlooked. So long as the state must persuade ordinary people before
    it imprisons anyone, the criminal law has to remain intelligible to them, and tolerable. When juries would not
    hang people for small thefts, they helped to force a change in the penalty.

    I concede that the system is slow, and that a long fraud trial strains it. Give jurors written directions and
    proper compensation for their time. But do not, for the sake of speed, remove the one part of the court that does
    not work for the government. I beg to oppose.
  - >-
    This newspaper has a modest request of the faculty: before you grade our essays, cover up our names.

    We allege no favoritism. The trouble is that an essay is full of ambiguities, and a reader must resolve them
    somehow. When a student with a fine record writes an obscure sentence, it is natural to assume that she is being
    profound. When a weak student writes the same sentence, he is assumed to be confused. Each grade then becomes part
    of the reputation that shapes the next, and by November an impression formed in September has hardened into a
    transcript.

    The damage runs in both directions. The struggling student suspects that improvement will go unnoticed, and stops
    trying. The star coasts, and is not told. And anybody who receives a harsh comment can dismiss it on the theory
    that the teacher dislikes him. Anonymity would deprive us of that excuse, which may be its greatest educational
    benefit.

    Teachers object that good feedback depends on knowing the writer, since a paragraph that is routine for one may be
    a triumph for another. We agree. Assign the grade first, then uncover the name and write the comment. They also
    say that they would recognize our styles anyway. Sometimes they would, but with over a hundred students apiece, we
    suspect less often than they think.

    The reform requires only that we type an identification number at the top of the page. Try it for one semester. If
    the grades come out just as before, the faculty will have been vindicated at no expense, and we shall be pleased
    to print the fact.
  - >-
    Councillors, last spring you removed the benches from the market square, in order to discourage what the minutes
    call loitering. I have come to ask what else you imagine a square is for.

    Consider who needs a seat. A person with a weak heart or a bad hip plans a journey as a series of rests. Take away
    one of them and you have not made her outing slightly less pleasant; you have cancelled it. She now stays at home,
    where she sees nobody and walks less each month, and in due course she will reappear in your social care budget.
    She may, I suppose, sit in the cafe, but then you have introduced a charge for being tired.

    I do not dismiss the complaints that prompted the decision. There was drinking, and some of it was loud. But the
    drinkers are the most adaptable of your constituents, and they are now sitting on the steps of the war memorial.
    It is everybody else who has gone. The pensioners and the parents with prams were, without knowing it, supervising
    the place, and in their absence it feels more threatening than before. The shopkeepers who signed the petition
    will tell you as much.

    If a man is abusive, there are laws under which he can be moved on. If he is asleep outdoors because he has no
    bed, then he will have no bed whatever you do with the furniture.

    The benches, I am told, are stacked behind the depot. I ask you to put them back, with armrests, so that those who
    most need to sit down can also get up again.
  - >-
    Madam Chair, the opposition has told you that mercy is merely injustice with a pleasant face. If a sentence is
    deserved, they say, then to reduce it is wrong; and if it is undeserved, then to reduce it is only justice, and
    mercy may take no credit. It is a handsome dilemma, and I intend to walk between its horns.

    It assumes that desert names one exact quantity. But who in this chamber can tell me the precise number of days that
    answers to a burglary? We know that an afternoon is too little and a lifetime too much. Between those absurdities
    lies a range of penalties, none of which wrongs either the thief or the householder. Justice draws the boundaries of
    that range and then falls silent. Something else must choose within it, and I say that something should be a
    reluctance to cause pain.

    They will reply that mercy is capricious, that it falls upon the prisoner who weeps prettily and passes over the one
    who is too proud or too frightened to speak. So it sometimes does. Yet abolish the discretion of the judge and you
    have only handed it to the prosecutor, who will decide which charge to bring, and decide it behind a closed door. I
    prefer my leniency in open court, where reasons must be given and the next prisoner may claim the benefit of them.

    Consider, finally, that every court is sometimes mistaken, and that its mistakes are unequal in their consequences.
    The man released somewhat early can still be watched. The man held too long cannot be handed back his years. Where
    we are uncertain what is owed, let us take the smaller sum. I beg to propose.
  - >-
    I used to think of forgetting as a leak in the roof, a steady small disaster against which one set out diaries and
    photographs like pans. Lately I have wondered whether the house could be lived in without it.

    What would it be to keep everything? I know my mother's face, yet I have seen it in ten thousand lights, and it was
    never twice the same. If each of those sightings stood in my mind entire and equally bright, I should have ten
    thousand faces and no mother. The one I carry was made by letting the differences wear away. So it is with every
    general thing we know, with winter, with kindness, with the way home. An idea is what remains of many occasions when
    their dates have been washed off.

    And there is the matter of pain. People say that time heals, but time does nothing except pass; it is the fading
    that heals. I can tell you that a friend once humiliated me, and I can tell you calmly, because the fact has
    survived and the heat has not. Were the heat to return in full whenever I thought of it, she would be committing the
    offence afresh each morning, and no single apology could keep up.

    I do not pretend the process is wise. It has taken voices I would give much to hear and left me the tunes of
    advertisements. It is also suspiciously quick to remove the occasions on which I was the one at fault. For that
    reason debts and crimes had better be written down, where my comfort cannot get at them. But for the rest I have
    stopped setting out so many pans. I would not choose a perfect memory, for I think I should understand less with it,
    and have no friends left.
  - >-
    It seems almost true by definition that a person with more options is more free. If I could previously do two things
    and can now do three, I have lost nothing, since I can always ignore the third. I shall argue that this reasoning
    fails, because an option cannot always be added while leaving the others as they were.

    Suppose duelling is permitted in my society. I now have an option which I lack at present, namely to accept a
    challenge. Can I simply ignore it? I can refuse to fight, certainly, but my refusal will be understood as a choice,
    and I will be thought a coward for making it. What has disappeared is the possibility of not fighting without having
    refused. Since that was the possibility I actually wanted, it is odd to tell me that my freedom has increased.
    Something similar happens when an employee becomes able to answer messages at midnight.

    One might respond that we should just count more carefully, subtracting the options lost from those gained. But
    counting presupposes a unit, and I doubt there is one. A prisoner allowed to pace his cell may do so in indefinitely
    many patterns. If we say that all these amount to a single option, whereas leaving the prison would open up a great
    many, this is because we have already judged which differences matter to a human life. The arithmetic depends on the
    evaluation and so cannot replace it.

    There is a danger here, which is that a government might declare unimportant whatever choices it wished to remove. I
    take this to be a good reason for letting people judge the importance of their own alternatives. It is not, however,
    a reason to think importance irrelevant. More choice makes us freer when it opens a significantly different course
    without closing a better one, and whether it does so has to be established case by case.
  - >-
    To the Transport Committee: this memorandum recommends ending free kerbside parking in the town centre. The present
    arrangement is generous in appearance only, since a space that costs nothing and is never vacant confers no benefit
    on the person looking for it.

    The difficulty is one of timing. Those who work in the centre arrive before those who shop there, and, facing no
    charge for duration, remain until evening. A bay that might have served six customers therefore shelters one
    stationary car. Later arrivals circle the block, adding to congestion on streets they have no wish to be driving
    along. They are already paying for parking, in fuel and in patience, but in a currency that nobody can collect and
    spend.

    Traders fear that a charge will send customers to the retail park. That would indeed follow from a price high enough
    to empty the street, and the tariff should accordingly be tied to occupancy and insulated from the council's revenue
    needs. Where more than a fifth of bays stand vacant, it should fall, if necessary to zero. Under such a rule the
    charge cannot long persist in any street where it is driving trade away.

    Members have also raised the burden on poorer residents. The poorest households are the least likely to own a car,
    and at present they help to maintain these spaces while sitting in buses delayed by the search for them. There
    remains real hardship for low-paid staff whose shifts end after the last service. They should receive permits for
    the underused station car park, and disabled drivers should remain exempt.

    A twelve-month trial is advised, with receipts spent on the streets where they are raised, so that those asked to
    bear the risk are the first to see the return.
  - >-
    The thesis of moral progress is commonly indicted for circularity. We appraise the past by contemporary criteria,
    discover that it approximates those criteria more closely as it approaches ourselves, and mistake this artefact of
    perspective for an ascent. Any epoch, however depraved, could perform the same operation with equally gratifying
    results. If the notion is to be salvaged, we require some asymmetry between earlier and later convictions that is
    not reducible to the fact that the later ones are ours.

    Such an asymmetry can, I submit, sometimes be found. Hereditary subordination was seldom defended as a naked
    preference. It was underwritten by empirical propositions: that the subordinated were ineducable, that they were
    content, that their emancipation would dissolve society. These propositions were false, and their falsity is
    demonstrable by evidentiary canons which the defenders themselves professed. Indeed, the legal prohibition of
    teaching people to read sits most awkwardly beside the doctrine that they are incapable of learning. The later view
    can thus explain the earlier as a compound of error and interest, whereas the earlier possesses no comparably cogent
    account of the later.

    A second diagnostic concerns the conditions of persistence. A norm that endures only while those it disadvantages
    are excluded from deliberation, and that disintegrates upon their admission, has evidently been subsisting on a
    restricted supply of testimony. Its abandonment is an epistemic gain in the same unmysterious sense as a verdict
    revised after the hearing of further witnesses.

    Neither criterion licenses teleology. Many mutations of sentiment, in matters of decorum especially, satisfy
    neither, and are merely changes; witnesses once admitted can be expelled again. Progress is real, then, but local
    and defeasible. And the argument carries an uncomfortable corollary, for it directs us to suspect our own practices
    precisely where they are convenient to us and their victims are unable to testify.
  - >-
    Nobody who says that beauty is in the eye of the beholder behaves for long as though he believed it. He will say it
    at dinner, to end a quarrel, and the next morning he will take you by the sleeve and lead you up a hill because you
    simply must see the view. Why must you, if the beauty is in his eye? He would never march you uphill to share his
    toothache.

    The proverb does get something right. No instrument detects loveliness, and no description, however complete, can
    compel me to admire a thing I have not seen. Without creatures who delight there would be wavelengths and contours
    and nothing more. But to need a beholder is one thing, and to be whatever the beholder pleases is another. Nothing
    would be legible in a world without readers, and still some handwriting is bad.

    What persuades me most is the experience of being corrected. A piece of music strikes me as shapeless. A friend
    says, listen to the lower voice, it is the opening tune at half the speed; and the whole thing stands up and walks.
    Afterwards I do not say that I have swapped one taste for another, as I might with olives. I say that I had missed
    something, and I can point to the bar where I missed it. Nor can I go back at will. A judgment that improves with
    attention must be answering, at least in part, to the thing attended to.

    There will be a remainder. Two people may notice all the same things, and one love the bare moor while the other
    loves the orchard. Let the proverb have that remainder. My complaint is that we reach for it much too early, before
    either party has finished looking.
  - >-
    Friends, you have asked me whether loyalty still deserves a place among the virtues, and I must begin by admitting
    that it keeps dreadful company. No racket ever ran without it. No cruelty was ever hushed up in a regiment or a
    church but someone was praised for being loyal. Why not be rid of it, then, and simply support whoever deserves
    support, for exactly as long as they deserve it?

    Because none of us deserves it every day. There will come a season when you are ill, or dull, or failing, and when
    anyone making a fresh survey of the available companions would choose somebody else. If those around you reconsider
    their position every morning, you will lose them at the very hour you need them. And knowing that, you will never
    dare to show them a weakness or to attempt anything that might go wrong. It is the people who have stopped comparing
    us with the alternatives who make it safe for us to be honest.

    Think, too, of who repairs things. When a school or a union begins to decay, its ablest members see it first and can
    leave most easily. If they all act upon the merits, the place is stripped of precisely those who might have saved
    it. Somebody has to stay longer than is strictly reasonable, and stay complaining.

    But mark what these arguments allow. They allow me to bear a cost for your sake. They give me no title to make a
    stranger bear it. My time, my comfort and my good name are mine to spend on you; the justice owed to someone you
    have injured is not, and there the racketeer's loyalty parts company with the friend's. So be loyal, and pay for it
    out of your own pocket. Visit your friend in prison every week of his sentence. Do not give him an alibi.
  - >-
    Ladies and gentlemen, a campaign manager with a limited purse begins by crossing out the people who do not vote. She
    bears them no malice. She merely knows that a promise made to them buys nothing. And since those who stay at home
    are disproportionately young, poor and living in rented rooms, the programme is written for somebody else; whereupon
    they read it, conclude correctly that politics has little to offer them, and stay at home again. I support
    compulsory voting because it breaks that circle.

    No individual can break it alone. One tenant who trudges to the polls does not alter what the parties expect of
    tenants. Only an assurance that all of them are coming will do so, and the law is the one instrument that can give
    that assurance in advance, while the manifestos are still being drafted.

    My opponent says that the right to speak includes the right to be silent. I agree, and the secret ballot guarantees
    it. Leave the paper blank; nobody can ever know. What we require is attendance, at a far smaller cost than we
    already exact from a juror. Indeed your protest will be heard better, for at present the citizen who rejects every
    candidate is indistinguishable from the citizen who overslept.

    Her stronger point is that we shall drag in the uninformed. Some will vote carelessly, I grant. But the present
    system does not select for knowledge. It selects for eagerness, and the zealot passes that test with distinction.
    Where turnout is optional, a party may win by frightening its own supporters off the sofa. Where everyone is coming
    anyway, that tactic yields much less, and it must go and persuade somebody who is only mildly convinced. I should
    like to be governed by people who have had to do that.
  - >-
    Whenever a reformer turns out badly in office, his former admirers divide into two camps. One says that power
    corrupted him. The other says that it only revealed what he always was. The second opinion is now the fashionable
    one, and it is the more dangerous, because it suggests that all we need do is pick better people.

    It has its portion of truth. The weak are often polite because they must be, and we cannot tell whether a man is
    gentle until he can afford to be rough. But the theory supposes that character is a finished object, lying under a
    cloth. In fact decent conduct is kept up by a continual supply of small corrections. We say something foolish and
    see a face fall. We are late and somebody is cross. From such signals, received daily, we learn what effect we are
    having on other people.

    Power cuts off the supply. The minister's jokes are all amusing; his lateness is never any trouble. Those who bring
    him bad news find the interview disagreeable and come less often. After some years he has an abundance of evidence
    that he is wise and beloved, and he would need to be a little irrational to disbelieve it. Nor need he grow selfish
    in order to grow ruthless. The more sincerely he cares for his cause, the more readily he will conclude that so
    indispensable a servant of it must be kept in place by any means. Here is a vice that was not there at the start,
    manufactured from materials that were perfectly sound.

    If that is so, no scrutiny of candidates can be sufficient, for the person we examine is not the person we shall
    eventually have. By all means choose the best. Then surround him with people he cannot dismiss, and oblige him
    regularly to listen to them.
  - >-
    Can we think only what our language allows us to say? The claim has a pleasing air of profundity, but I believe that
    in its strong form it is refuted by the ordinary experience of writing an essay. I put down a sentence, read it, and
    see that it is not what I meant. For this to happen there must be something I meant, definite enough to reject a
    wording, although I do not yet have the wording it would accept.

    The usual evidence on the other side consists of untranslatable words. We are told that some distant people has a
    term for a particular shade of longing, and that we who lack it cannot conceive of the feeling. We are then given a
    paragraph, in our own language, explaining exactly what the feeling is, and we recognise it with delight. The
    demonstration undermines itself. Besides, if thought could never run ahead of vocabulary, it would be a mystery why
    anybody had ever coined a word.

    Still, the difference between a word and a paragraph should not be dismissed. Attention is limited, and a concept
    that has to be rebuilt each time it is wanted will seldom be used as a part of some larger thought. This is why
    mathematicians care about notation. It also matters socially. Someone who suffers a kind of mistreatment that has no
    name must tell the whole story on every occasion, and each story sounds like an isolated misfortune. Once there is a
    name, cases can be collected, and the existence of the name itself tells her that there have been others.

    I conclude that language determines how much effort a thought requires, while leaving very few thoughts impossible.
    Since we are busy and rather lazy creatures, who mostly think what is easiest, that is influence enough to explain
    why the stronger claim has seemed true.
  - >-
    The library fine is a small and venerable institution, and it has the great advantage of sounding like common sense.
    Keep a book too long, pay a few coins, learn a lesson. This newspaper nevertheless thinks the county should abolish
    it, for the unromantic reason that it is a poor way of getting books back.

    Observe its effect on two borrowers. To the comfortable one the sum is trifling, and paying it relieves him of any
    shame he might have felt; he has rented an extra fortnight, and considers the transaction closed. To the mother
    whose three children have each mislaid an armful of picture books, the same daily rate soon amounts to the price of
    several dinners. She knows the bill will be presented when she brings the books in. So she does not bring them in.
    We have contrived a penalty that is collected at the very moment of doing the right thing, and we have lost both the
    books and the family.

    Defenders ask what, without fines, would protect the reader next on the waiting list. It is a fair question, but
    that reader receives none of the money and wants only the novel. Let borrowing be suspended while a requested item
    is overdue, and restored the instant it comes through the slot. The inconvenience then touches rich and poor alike,
    cannot be bought off, and makes returning the book the end of one's troubles. Volumes that never reappear can still
    be billed.

    Some income will be forgone, and the council should replace it openly. But a service that depends on fines depends
    on its rules being broken, and would face a budget crisis if everyone became punctual. As for teaching children
    responsibility, they are likelier to learn it from borrowing and returning a hundred books than from being kept away
    because an adult missed a bus.
  - >-
    The kind lie asks so little. A friend holds out the thing she has spent a year making, and her face is open like a
    door, and one has only to say that it is wonderful. Who could be harmed? For a long while I thought that people who
    hesitated at such moments were merely vain of their own rectitude.

    But a day comes when she makes something that really is wonderful, and I find that I have nothing left to tell her
    with. I have used the word already. Worse, if she knows me for the sort of person who lies out of tenderness, she
    knows that I would say the same whatever she had made, and my praise tells her only that I am fond of her. The same
    ruin overtakes reassurance. Those who are always told that there is nothing to worry about must lie awake
    interpreting the tone of voice. It is a lonely thing to be surrounded by people who would spare you.

    There is also a judgment folded inside the lie, which is that she could not bear the truth. I have reached this
    verdict in private and allowed her no appeal. And when I examine it, I generally find that the person who could not
    bear the next five minutes was myself. She may give another year to the same mistake so that I can have a pleasant
    afternoon.

    These reasons have their edges. They concern trust that will be needed later and choices that remain to be made, and
    so they say little about the very old man who asks each hour for his dead wife, and can do nothing with the answer
    except suffer it. Him I might deceive. But most of the people I love have a future, and for them I must do the
    slower work of finding what is true and can be kindly said.
  - >-
    We are met to honour the brave, and on such occasions it is customary to call them fearless. I ask your leave to
    withhold that word, because I believe it robs them.

    Who is without fear? The sleepwalker on the roof is without fear. So is the drunkard, and so is the infant reaching
    for the flame. They do not know what they stand to lose. There is another sort who knows and does not care, having
    grown so weary of life that he would as soon be rid of it. We pity all these and decorate none of them, though they
    may go into the very same danger as the hero. For fear is simply what it feels like to value something and to see it
    threatened. Take away the fear, and you have generally taken away either the seeing or the valuing, and with them
    everything that made the deed a gift.

    Shall we say, then, that the more a person trembles, the braver he is? That would be hard on the veteran, whose hand
    is steady, and it would make a champion of anyone who is terrified of moths. No. The veteran's calm was bought with
    a hundred earlier fears, each of them faced, and she is entitled to the credit of the purchase. She still knows what
    the fire can do; watch how she checks her equipment. Her fear has been trained until it gives information and has
    ceased to give orders.

    I press the point for the sake of the young people here. If we tell them that heroes feel nothing, then on the day
    their own mouths go dry they will conclude that they are the other kind of person, and they will stand back and wait
    for someone fearless to arrive. Tell them the truth. The ones we honour felt just as sick as that, and no one else
    was coming.
  - >-
    The case against returning looted antiquities customarily invokes the universal museum, in which the productions of
    every civilisation are juxtaposed for the instruction of humanity at large. The ideal is not contemptible.
    Comparison yields knowledge unobtainable from objects in isolation, and there is something salutary in an
    institution that declines to flatter a single nation. Its deficiency is that it does not entail the conclusion for
    which it is adduced.

    An argument for the dispersal of objects is silent as to their ownership, since a bronze on loan is exactly as
    instructive as a bronze held in perpetuity. It is, moreover, symmetrical. If encyclopaedic collections are a human
    good, then Lagos has as strong a claim to Flemish altarpieces as London has to West African plaques. A universalism
    whose traffic runs in one direction, toward cities for which the makers' descendants struggle to obtain visas,
    invites the suspicion that the principle was selected to fit the inventory.

    The appeal to superior conservation fares little better. Custodial competence does not ordinarily generate title; I
    do not acquire my neighbour's violin by keeping it at a better humidity. Where a claimant country is at war, the
    circumstance warrants a postponement of delivery, on terms agreed with the owner, and nothing further.

    More formidable is the problem of succession. The polity despoiled has frequently ceased to exist, and the modern
    state that claims its patrimony may be indifferent or hostile to the community concerned. This should make us
    scrupulous in identifying recipients, and it will leave some very ancient cases insoluble. Yet uncertainty as to
    which of several heirs should inherit does not establish the claim of the party who ransacked the house. Where
    seizure is documented and a continuous community survives, title should be transferred. The museum may then ask to
    borrow, and discover how persuasive its ideal is when the other party is free to refuse.
  - >-
    What has posterity ever done for us? The old joke is the whole of the opposition's case this evening, though they
    have dressed it in a gown. Duties, they say, arise from mutual advantage; the unborn can neither help us nor harm
    us; therefore we owe them nothing.

    Notice where that principle leads. It tells us that our obligations to a person dwindle as his power to retaliate
    dwindles, and vanish when he is perfectly helpless. I had always understood that to be the point at which morality
    began to be needed.

    But they have a second string: people who do not exist cannot have rights. Very well. Suppose I bury a mine beneath
    a meadow, with a fuse that will arm it in two centuries. There is at present no victim. Have I done nothing wrong?
    When the child steps on it she will exist quite as thoroughly as anyone in this room, and the cause of her death
    will be my afternoon's work. I need not know her name, any more than if I had fired over a wall. Distance in time
    may make me less certain of the harm, but it cannot make the harm hurt less.

    Their best argument is that our descendants will probably be richer than we are, and that it is perverse to tax the
    poor present for the wealthy future. I accept it as far as it goes. We need not scrimp to enlarge their incomes, nor
    guess at their tastes. But wealth compensates only for what wealth can buy, and no fortune will purchase an extinct
    species or a drowned homeland. Our duty is therefore narrow and strict. We may use up what they can replace, and we
    must be exceedingly slow to destroy what they cannot. They will never be able to sue us, and so I must ask you to
    find for them tonight.
  - >-
    O the long Sundays of childhood, the rain on the glass, the clock that seemed to be chewing each minute before it
    swallowed! Nobody need endure such an afternoon again. We carry the cure in our pockets, and it may seem ungrateful
    to ask whether something was lost when boredom was abolished.

    Yet boredom is a kind of hunger, and hunger has a purpose. It tells us that our powers are lying idle, and it goes
    on telling us, more and more rudely, until we get up and find them employment. Most things worth doing are tiresome
    to begin. The paints must be fetched, the first thirty pages got through, the friend's doorbell rung. We only climb
    over these little walls when staying where we are has become worse than climbing. But a diversion that is always at
    hand and takes no effort keeps the discomfort just beneath that level. We nibble all day, and so we never cook.

    Boredom also brings news. A person who is bored every evening in the same company, or every morning at the same
    desk, is being told something about his life. If he can muffle the message each time it comes, he may stay for years
    in a place which one month of undiluted tedium would have driven him to leave.

    I must be careful not to grow sentimental. The prisoner is bored, and the worker on the packing line, and it does
    not make poets of them. A hunger that one is forbidden to satisfy is only a torment, and I would not grudge such
    people any distraction they can get. The feeling is valuable just where we are free to act on it. But many of us are
    free in that way more often than we admit, and we might try, now and then, letting it get bad enough to work.
  - >-
    The Board has asked whether the secondary school day should begin at a quarter to nine instead of half past seven.
    It should. The present timetable requires the greatest alertness of our pupils at the hour when they are least able
    to furnish it, and it does so for no better reason than the convenience of the bus rota.

    The natural objection is that adolescents might simply go to bed earlier. However, the body clock shifts later at
    puberty, and a sixteen-year-old sent to bed at nine will for the most part lie awake. The same fact answers the
    opposite worry, that pupils will squander the concession by staying up longer. Because the onset of sleep is
    governed substantially by biology and the end of it by our bell, moving the bell lengthens the interval. Districts
    that have made the change generally report that a good part of the additional time is in fact slept.

    The costs are real and fall in identifiable places. Our buses make two runs, so a later secondary start implies an
    earlier primary one. Young children tend to wake early and should tolerate this, but they ought not to wait at
    roadsides in the dark, and winter stops will need supervision. They will also reach home before the older siblings
    who now look after them. Unless after-school care is extended, a reform intended to help teenagers will be financed
    by the lost wages of their parents.

    Athletics presents a lesser difficulty, as away fixtures will encroach on the final period. That is an occasional
    loss to some pupils, to be set against a daily loss to nearly all. Coaches should be expressly forbidden to move
    practice to the vacated morning hour, since that would cancel the benefit.

    Implementation is recommended for the next academic year, conditional upon the childcare provision being funded
    first.
  - >-
    That a thing has always been done is said to be the worst of reasons for doing it. I think it is a reason of
    middling quality, and that the art of reform consists in knowing when it is good.

    Why should age count at all? Because a custom that has lasted has been tried in circumstances which no living person
    has seen. The rule against building on a certain pleasant meadow looks like superstition for ninety years, and in
    the ninety-first the river explains it. Those who keep such a rule may be quite unable to defend it, or may defend
    it with nonsense about spirits. The clever young critic demolishes the nonsense and believes he has demolished the
    rule. But practices are often handed down more faithfully than the reasons for them, and winning an argument against
    the custodian proves very little.

    Survival, however, is evidence of merit only if failure would have been fatal to the custom. Where the people who
    suffer from a bad practice are also the people who can drop it, we may expect bad practices to be dropped. Where one
    group decides and another suffers, an abomination can last a thousand years, and its longevity shows only how firmly
    the lid was held on. So I would defer a good deal to the traditions of sailors concerning knots, and very little to
    the traditions of masters concerning servants.

    One must ask also whether the test is still the same. Inherited wisdom is a record of what worked under former
    conditions, and when those conditions have gone it may be accurate and useless, like a fine chart of a harbour that
    has silted up.

    Let the past have a hearing, then, as we would hear an elderly witness who saw a great deal. We should ask what she
    was in a position to know, and whether she stood to gain.
  - >-
    Do the successful deserve their success? Most people would say that they do insofar as it came from effort, and do
    not insofar as it came from luck. My difficulty is that I cannot see how to separate the two. The capacity to
    persevere depends on temperament, health and having been raised where perseverance paid, and nobody chooses these.
    Furthermore, the reward for any talent depends on how many others have it and whether the age happens to want it. A
    superb scribe does not become less diligent on the day the printing press arrives.

    It is tempting to conclude that nobody deserves anything. But this relies on the premise that to deserve something I
    must also deserve whatever enabled me to do it, and that premise is suspiciously strong, since no possible being
    could meet it. When we say that the fastest runner deserves the medal, we are not claiming that she earned her legs.
    We mean that she displayed the quality the race was set up to honour, and did not cheat.

    Notice, though, that this modest sort of desert operates only inside a practice. It tells us who should get the
    prize, given that there is one. It cannot tell us whether the prize should be a wreath or a palace, or whether the
    losers should go hungry. The ablest candidate deserves the post; it is a completely separate claim that the post
    deserves fifty times the ordinary wage. Much complacency comes from proving the first and then behaving as if one
    had proved the second.

    Large rewards might still be justified as a means of attracting people to useful work. But that justification
    appeals to the benefit of everyone else, and it lapses when the benefit does. So the successful may often deserve to
    have won, without being entitled to complain when the rest of us reconsider the size of the winnings.
  - >-
    Mr Speaker, the defence of the zoo rests upon a single noble image, that of the ark. I have no quarrel with arks. I
    only ask that we inspect the passenger list.

    If the purpose were rescue, the enclosures would be filled with creatures that are in the gravest danger, breed
    readily in small quarters, and can be put back afterwards. That means frogs, snails, fish and little brown birds.
    What do we find in the place of honour? The elephant, which breeds poorly in confinement, costs a fortune to keep,
    and is almost never returned to the wild. The animals have been selected for their power to draw a crowd, and it is
    the cruel coincidence of this trade that the ones we most wish to see, the large, the clever and the far-ranging,
    are the ones to whom an enclosure does most harm.

    The honourable member replies that the elephant pays for the frog. Then let him show us the accounts, and tell us
    how much reaches the frog after the elephant has been housed, heated and fed. And he must subtract something more,
    for if visitors go home believing that the species is safe in the city, they have been given a reason to worry less
    about the forest.

    He says that children must see an animal in order to love it. Has he ever met a child who loves dinosaurs? And what
    does she see, when she is lifted to the rail? A bear walking the same eleven steps and turning. Everything that
    would teach her what a bear is, the searching, the hunting, the enormous journeys, had to be removed so that it
    would reliably be there at two o'clock.

    Our motion would license captivity where the species can thrive in it or has a credible road home. A true ark would
    pass that test easily, and I commend it to the House.
  - >-
    Some apologies are never going to come. The one who owes them has died, or has moved away, or sleeps soundly in the
    belief that nothing happened. Should the injured person forgive regardless?

    There is a serious reason to refuse. A wrong makes a statement: it says that you are someone who may be treated in
    this way. Resentment is the contradiction of that statement, and sometimes it is the only contradiction the world
    contains. When the offender apologises he withdraws his words, and you may safely stop answering them. But to fall
    silent while they still stand can feel like agreement. Those who hurry the wounded toward forgiveness, usually
    because they want a quiet family dinner, rarely see what they are asking.

    And yet consider what the refusal implies. If I may not put down my anger until he repents, then he decides how long
    I carry it. The more callous he is, the longer my sentence. I have appointed, as sole keeper of my peace, the one
    person who has proved that he cannot be trusted with it. That cannot be what self-respect requires.

    The way out, I think, is that the statement can be refuted by other means. Friends may refute it, by believing me;
    so may years of being decently treated. A time can arrive when I am so sure I did not deserve the injury that I no
    longer need the anger to remind me. Then I can cease to wish him harm without conceding an inch about what he did.
    This is why forgiveness offered too soon is so often false, and why it cannot be demanded on a date.

    It does not follow that I should let him back into the house. Trust is a forecast, and a man who sees nothing wrong
    in what he did will probably do it again. I can forgive him by myself. For reconciliation he would have to turn up.
  - >-
    If you have nothing to hide, you have nothing to fear. The sentence has launched a great many bad laws, and it is
    worth pausing over how much must be true for it to hold. The watcher must never misunderstand what he sees. He must
    never lose it, sell it or use it to settle a score. And neither he nor any successor may ever come to disapprove of
    something you now do innocently. The slogan presents itself as a remark about your character, when it is really an
    extravagant claim about his.

    Take misunderstanding alone. Any life, recorded in sufficient detail, contains the materials for a sinister story:
    the odd purchase, the unfortunate acquaintance, the joke. An investigator who begins with a crime and looks for a
    person is disciplined by the facts of the crime. One who begins with a person and a complete archive need only
    select.

    Nor is concealment evidence of guilt. We try out opinions among friends before we know whether we hold them. We tell
    the doctor what we do not tell the employer, and she can treat us properly only because we are confident of the
    difference. People who suspect that everything is kept will ask fewer embarrassing questions and entertain fewer
    doubtful thoughts, and the loss will appear in no statistics, since it consists of things that were never said.

    Perhaps you are so blameless and so dull that none of this touches you. You still depend on people whom it does
    touch, on the clerk who reports a fraud and the journalist who takes her call. If only those with dangerous secrets
    insist on privacy, the insistence will identify them. Your drawn curtains help to make theirs unremarkable.

    The state will sometimes need to look, and it may apply to a judge with its reasons. But it is the one who wants to
    look who owes the explanation.
  - >-
    Whether a tolerant society must tolerate the intolerant is usually presented as a paradox. I think the appearance of
    paradox comes from treating toleration as an attitude of universal approval, which it is not. I can only tolerate
    what I object to. Toleration is the policy of not using force against such things, and there is no contradiction in
    using force to uphold that policy, any more than in arresting a kidnapper for the sake of liberty.

    The real problem is that the word intolerant covers two different people. The first believes that my way of life is
    wicked, says so, and would like to see it disappear. The second sets about making it disappear by threats or
    violence. Nearly everybody agrees that the second may be stopped. But if we suppress the first, we are suppressing
    him for strongly disapproving of others, and strong disapproval was the very circumstance toleration was invented to
    handle. We would be left tolerating only those we did not much mind.

    It may be objected that the first person turns into the second, and that by the time he has the numbers it will be
    too late. This sometimes happens. However, almost every persecution in history has been defended in the same way:
    the sect in question, we are told, would show us no mercy if it came to power. A rule permitting us to silence those
    we predict will silence us is available to both sides at once, and each side's use of it confirms the other's
    prediction. So the rule tends to produce the emergency it anticipates.

    I would therefore require evidence of preparation, such as arming, intimidating witnesses or directing followers at
    particular targets, before coercion is allowed. This standard will occasionally make us act late. I accept that
    cost, partly because we are not obliged to be idle in the meantime. To tolerate a doctrine is entirely compatible
    with arguing against it every day.
  - >-
    It is the consolation of the mortal to declare that immortality would be a bore. Death, we tell one another, gives
    life its meaning, as the frame makes the picture. I distrust any argument so convenient to people who have no
    choice, and I should like to see how much of this one is left when the sour grapes are taken out.

    Not much of the claim about meaning, I think. A child who has never heard of death is not thereby prevented from
    loving her dog. When I am absorbed in talk or in music, the thought of the grave contributes nothing; it is exactly
    what I have forgotten. And although a deadline makes us hurry, an endless life would still have deadlines. This
    particular spring would pass. My daughter would be five only once, however long we both went on.

    Boredom is a better worry, though it overlooks the pleasures that renew themselves. I have eaten a great many
    breakfasts and am looking forward to the next. Still, there are only so many discoveries that a person of my
    character can make, and in a million years I suppose I should have made them. To stay interested I would have to
    change, to shed old loves and lose old memories, until the being who enjoyed that distant morning had no more of me
    in him than a stranger has. I wish him well, but I cannot see that his existence would be my survival. Either I
    remain myself and grow weary, or I stay fresh by slowly disappearing.

    So I would not ask for eternity, since it seems unable to deliver the thing for which I wanted it. But see how
    little comfort that provides. To show that forever is too long is not to show that eighty years is enough. I should
    like several centuries, and I reserve the right to feel short-changed.
  - >-
    This paper considers whether consent to organ donation should be presumed unless a person has registered an
    objection. It concludes in favour, while cautioning the Minister against expecting the statute alone to shorten the
    waiting list.

    Any system must do something with the silent majority who complete no form. The existing law treats their silence as
    refusal. Since surveys consistently find that most people are willing to donate, that presumption misreads the
    wishes of the dead more often than its opposite would. It may be said that the two errors are unequal, and that
    taking organs from an objector is graver than burying those of a willing donor. There is force in this. But
    objectors usually hold their view with conviction and have a motive to record it, whereas the mildly willing have
    every motive to avoid thinking about their deaths. The paperwork is best assigned to the group more likely to do it.

    That reasoning holds only where people know the rule. It fails for recent arrivals and for those who lack capacity,
    who should be excluded, and it obliges the department to publicise the register continually, since each year brings
    new adults who missed the launch.

    In practice no surgeon will proceed over the protests of a grieving family, nor should we ask it. A single such case
    could provoke withdrawals costing many more organs than it secured. The value of the reform lies in altering the
    bedside conversation: relatives would be asked whether they knew of an objection, and relieved of the sense that
    they must originate a momentous decision on the worst night of their lives.

    Finally, only a small fraction of deaths occur in circumstances that permit donation, and these opportunities are
    lost when no trained coordinator or theatre is available. Legislation should therefore be accompanied by funding for
    both. Otherwise we shall have enlarged the number of donors on paper only.
  - >-
    Graduates, everyone who loves you has said this week that they just want you to be happy. They mean it tenderly. I
    have come to advise you against making it your aim.

    Think how happiness actually arrives. You want the team to win, and it wins. You want your sister to recover, and
    she sits up and asks for toast. In each case the joy depends upon your having wanted something else first, and
    wanted it for its own sake. A spectator who cared nothing for either side, and had come to the ground purely to
    collect the sensation of victory, would be the one person there unable to get it. If all you desire is to be happy,
    there is no piece of news in the world that could be good news for you.

    There is a second trouble. Whoever has a goal checks on his progress, and this is a goal that is damaged by
    checking. Ask yourself in the middle of a dance whether you are enjoying it as much as you should, and you have
    stepped out of the dance. Ask it every month about your marriage or your trade, and you will abandon each of them
    during the first dull stretch, which every deep satisfaction has somewhere near its beginning.

    Do not mistake me. Misery is another matter, and it can often be attacked head on. If you are exhausted, sleep; if
    you are ill, see a doctor; if someone is cruel to you, leave. And once in a long while it is wise to look up and ask
    whether the life you have chosen agrees with you. A gardener does well to inspect the tree each autumn, provided he
    does not dig it up to look at the roots.

    But between those inspections, care about something outside your own mood. It will expose you to grief, because what
    you care about can go badly. I know of no way to be open to the one without the other.
  - >-
    From the incontestable premise that all historiography is selective, it has become customary to infer that none is
    objective. The archive is itself a residue of power, preserving the magistrate more faithfully than the vagrant; the
    historian selects again from that selection, and imposes upon the remnant a beginning and an end which the events
    did not possess. What could issue from so compromised a procedure except autobiography in period costume?

    The inference nevertheless conflates the provenance of a question with the warrant of an answer. My preoccupations
    may determine that I investigate the price of bread and neglect the intrigues of the court. They do not determine
    whether the price rose. Once the question is posed, relevance ceases to be discretionary, and a colleague who shares
    none of my sympathies may convict me of having omitted a ledger that tells against my thesis. That historians are
    regularly surprised by their documents, and occasionally mortified, would be inexplicable if the documents were
    merely mirrors.

    Indeed the sceptic's own indictment presupposes what it denies. To demonstrate that an archive has suppressed the
    experience of the poor, one must establish that there was such an experience and that it diverged from the official
    representation. Every successful exposure of bias is itself a piece of historical knowledge.

    What survives of the critique is a thesis about significance. Whether a revolution is narrated as a culmination or a
    prelude depends on what followed it, and since consequences continue to accrue, no narration can be terminal. But a
    plurality of admissible accounts is compatible with a far greater multitude of inadmissible ones. Objectivity, on
    this construal, is less a serenity attained by the individual scholar than a vulnerability maintained by the
    discipline, whose humble emblem is the footnote: the place where an author tells his enemies exactly where to go in
    order to prove him wrong.
  - >-
    Few proposals draw a readier cheer than term limits for legislators. The same faces have been there for decades, the
    public is sick of them, and here is a broom. Before we pick it up we might ask who will be left in the building when
    the sweeping is done.

    The lobbyists will be left. So will the permanent officials. It takes several years to learn where the money is
    hidden in a budget, and to discover which confident assurances were also given, and broken, the last time round. A
    chamber composed wholly of newcomers will still need that knowledge, and will borrow it from whoever is standing
    helpfully in the corridor. Experience will go on governing; it will merely be the experience of people we cannot
    vote out.

    We are promised that members freed from the hope of re-election will follow their consciences. Some may. But that
    hope is the only hold a voter has, and a limit guarantees that a large part of the house is always beyond it. A
    member in her final term is, besides, a person who will shortly need a job, and the likeliest employers are the
    industries she regulates. Nor has she much inducement to worry about a pension scheme that will collapse ten years
    after her compulsory departure.

    The case of a president is different. One who commands the police and appoints the prosecutors can, given time, make
    himself impossible to remove, and it is worth sacrificing some good presidents to prevent it. A backbencher has no
    such apparatus. If she is hard to dislodge, it is either because her constituents like her, which is no scandal, or
    because she has a tailored district and an unmatched campaign fund, both of which would pass intact to her party's
    next nominee. Give the boundaries to an independent commission and give challengers the means to be heard. Then let
    the voters do their own sweeping.
  - >-
    The proposition holds that whoever breaks a law for conscience's sake must stay and take the punishment. I oppose,
    and my entire quarrel is with the word must.

    I freely concede what the willing prisoner achieves. Anyone can claim to be acting on principle, and we cannot see
    into hearts; by accepting a penalty he offers proof that he is not in it for gain. He reassures his neighbours that
    he objects to one law and has not declared war on all of them. And he forces the public to watch a decent person
    being locked up in its name, which has changed more minds than any pamphlet. Where these goods can be had, he should
    pay for them.

    But look at what each of them assumes. It assumes a trial at which he may speak, a press that may report him, and a
    public able to change the law once it has been moved. Remove those, and his surrender communicates nothing to
    anybody. He just vanishes, and the regime is spared the trouble of a search. The duty to submit is one half of a
    bargain whose other half is a hearing.

    And there is disobedience that was never meant as a message at all. The woman who hides a fugitive in her loft is
    trying to keep him alive. Would my opponents have her report to the police station in the morning, to demonstrate
    her sincerity? She would betray this guest and be unavailable for the next. On their principle, the more savage a
    government makes its penalties, the more it may demand of anyone who resists, until only martyrs are permitted to do
    right.

    They fear that I make everyone the judge in his own cause. But the lawbreaker has already judged, on their account
    as on mine. I ask him to judge one thing further, whether anyone is listening, and I ask you to reject the motion.
  - >-
    Every young artist is told to be original, and it is hard to think of advice more likely to make them all the same.
    For the person who sets out to be different must keep his eyes fixed on what everybody else is doing, in order to
    avoid it. He is governed by the fashion as strictly as its most obedient follower. And since his rivals are all
    fleeing from the same place, they commonly meet at the same exit.

    Novelty as such is in any case very cheap. I can compose in a moment a sentence that has never been uttered, and it
    will have gone unuttered for good reason. What we prize is the new thing that turns out to be right, and the ability
    to tell what is right has to be got from somewhere. It is got, so far as I can see, by imitation. The student who
    copies a master's drawing meets each difficulty that the master met and feels why the line went this way. Looking
    alone would have shown her the result, but copying makes her go through the decisions.

    Will she not remain a copyist for life? She may; many do. But if she has a subject of her own, a day will come when
    the borrowed manner fails to fit it. The master's light was southern and hers is grey. His cadences were made for
    grief, and what she feels at the funeral is mostly irritation. If she is honest at that moment, she will bend the
    method until it tells the truth, and other people will call the bend her style. She will probably have experienced
    it as a failure to do the thing properly.

    Originality matters, then, as a sign that someone has looked for herself. Like most signs it can be faked, and
    aiming at it directly is the usual way of faking it. I would tell the young to be accurate.
  - >-
    Fellow citizens, the owners of our football club have asked this city for three hundred million toward a new
    stadium, and they assure us it will pay for itself. I have held a season ticket for most of my life, and I rise to
    ask the obvious question. If it will pay for itself, why are they so anxious to let somebody else pay for it?

    They point to all the money that will be spent on match days. But where is that money now? It is in your pockets,
    and you were going to spend it here anyway, at the cinema, the bowling alley, the restaurant on the corner. A family
    does not acquire a larger income because a grandstand has been built. The consultants have counted every coin that
    enters the turnstile and forgotten to subtract it from the till it would otherwise have entered. Only the visitor
    from outside brings anything new, and he generally goes home on the evening train.

    They promise a revived neighbourhood. A neighbourhood lives on people passing through it every day, and they propose
    a building that is locked for more than three hundred days a year, set in a lake of parking. No baker can live on
    alternate Saturdays. Even on those Saturdays, the design puts the bars and the shops inside the walls, where the
    club will collect the takings.

    And when the arithmetic fails, they murmur that they might leave. Perhaps they might. It would grieve me, and I
    admit that a team is worth something which appears in no ledger. But pay a ransom and you have taught the other
    party what to do when the lease next expires. If we are to spend for love, let us say so, put the sum to a public
    vote, and take a share of the club in return, so that it cannot be carried off again. On the present terms, my
    answer is no.
  - >-
    We have become a public that recognises only one sin. Show that a campaigner has failed to live by her principles
    and the discussion is over; the principles themselves need never be examined. Is hypocrisy really the worst of the
    vices? It is more probably just the easiest to prosecute. To call someone cruel or greedy, we must commit ourselves
    to a standard and be ready to defend it. To call her a hypocrite we need only borrow hers.

    The charge proves remarkably little. A doctor who smokes is still right about lungs. When words and deeds conflict,
    one of them should change, but the conflict does not tell us which, and it is curious how reliably the accuser
    assumes that it should be the words.

    Consider also who escapes. There are two ways to close the gap between what you profess and what you do, and by far
    the easier is to profess nothing. The scoundrel who announces that he is a scoundrel is perfectly consistent, and is
    nowadays admired for his authenticity. Meanwhile anyone who upholds a demanding ideal will sometimes fall short of
    it. If we punish the gap alone, we place a tax on having ideals. And we lose a useful lever, since a government that
    pretends to respect rights can be embarrassed into releasing a prisoner, while one that has dropped the pretence
    cannot.

    There is a kind of hypocrite who merits all our scorn, the one who punishes others for what he permits himself. His
    conduct really is evidence, for it suggests either that the rule cannot be kept or that he never thought it
    necessary. But what is odious in him is the unfairness and the cruelty, and we should have the courage to use those
    names. As for the ordinary person who praises better things than she manages to do, she should be asked to try
    harder, and on no account to stop praising them.
  - >-
    Is inequality bad in itself, or is it only poverty that matters? There is a well-known argument for the second view.
    Imagine that we could make everyone equal by ruining the better off, while giving nothing to anybody else. If
    equality were good in itself, this would be an improvement in at least one respect. But it is hard to see how
    something can be an improvement when there is no one for whom it is better. So, the argument concludes, we should
    care that people have enough and stop looking at the gap.

    I accept the first part of this. I do not think that a distant planet of very rich beings would make our world worse
    merely by existing. What I deny is that the conclusion applies to people who share a society, because among them the
    stipulation that one person's wealth leaves another's position unchanged is hardly ever satisfied.

    Some goods are comparative by nature. Whether my lawyer is good enough depends on how good yours is. The same is
    true of my child's preparation for a competitive examination, and of my ability to get a legislator's attention. If
    your resources multiply while mine stay constant, I have less chance of winning the case, the place or the vote, and
    that is an absolute loss. Even the meaning of enough is affected. Once most people own cars, the shops move out of
    town and the bus is withdrawn, and someone whose income has not fallen at all can no longer buy groceries.

    The defender of sufficiency could reply that we should insulate courts, schools and politics from money, and then
    let fortunes grow as they like. In principle that would answer me. But the insulation must be maintained by
    politics, which is one of the things needing to be insulated. I conclude that inequality is not bad in itself, and
    that this makes surprisingly little difference to how much we should worry about it.
  - >-
    Why, asks the modern parent, should a child be drilled in multiplication when every telephone can do it faster? We
    do not teach her to churn butter. The analogy is seductive, and it would be sound if the only purpose of knowing
    that seven eights are fifty-six were to obtain the number fifty-six.

    But watch a pupil trying to simplify a fraction with fifty-six above the line and sixty-three below. One who knows
    her tables sees the seven in both, as she would see a family likeness. One who does not sees two strangers. The
    calculator will answer any question she puts to it, but she has no idea that there is a question about seven to be
    put. A few years later the same blindness makes factorising in algebra look like conjuring, and she decides that she
    has no head for mathematics.

    The mind, moreover, can hold only a few things at once. A fact known by heart takes up almost no room, while a fact
    that must be fetched interrupts whatever it was wanted for. The child who stops three times in a problem to press
    buttons returns each time to find that the thread has been dropped. Those who oppose memory to understanding have
    things backwards here, for it is the remembered part that leaves her free to think about the rest.

    And who is to check the machine? It multiplies a mistyped number with the same serene confidence as a correct one.
    The nurse who notices that a dose is ten times too large does so because she had a rough answer in her head before
    the exact one appeared.

    None of this justifies pages of long division by four-figure numbers, which build little insight after the first few
    and may be surrendered to the device without a tear. Teach the small facts until they are instant, teach estimation
    until it is a habit, and then hand over the calculator.
  - >-
    How strange that a breath should bind. Years ago someone who bore my name said I will, and now I, who know so much
    that he did not and want so little that he wanted, am expected to pay his bill. Why should a promise hold when the
    person who made it has changed?

    The first answer is that somebody has built on it. She turned down other offers, moved to another town, let certain
    years go by. My change of heart does not travel backward and return those years to her. If I plead that I am a
    different man, I should notice how selectively I plead it, for I have not offered to give up that other man's
    savings or his degree.

    But the deeper answer is that change was the whole occasion for promising. No one vows to go on breathing. We give
    our word just where we foresee that inclination may fail, and what we hand to the other person is the right to
    decide, when it does fail, whether we are excused. To say afterwards that I no longer feel as I did is to offer as
    an exemption the very event that was insured against. A promise good only while I wish to keep it would have been a
    weather report.

    There are changes that do release us, I believe. If the thing promised has become wicked, or if she has torn up her
    own side, or if some calamity has arrived that neither of us imagined, then I may honestly say that this was not the
    risk I took on. The test is whether we would both have agreed to the exception had someone mentioned it on the day.
    Growing tired would never have passed.

    And I gain something by being held. Without it I should be a row of tenants occupying one body, none able to begin
    anything longer than his own lease. Keeping that young man's word is part of how I come to have been him.
  - >-
    To remain neutral, we have been told tonight, is always to side with the oppressor. It is a thrilling sentence, and
    I am sorry to have to spoil it by attending to the word always.

    Where it is true, it is true for a reason. When a strong man is beating a weak one, he wants nothing from the
    bystanders except that they go on standing by. Their inaction is all the assistance he needs, and if they can see
    what is happening and could stop it, they share the blame. But observe the conditions: they know who is in the
    wrong, and their intervention would help. The motion quietly assumes that we always know and can always help.

    Do we always know? In most bitter quarrels both parties believe themselves oppressed, and both will quote this very
    sentence at you. It tells you to hurry up and choose, and offers no hint as to which. A person who has known of a
    conflict for one week, and is shamed into a declaration, will just adopt the view of her friends. The sum of justice
    is not increased by that.

    And there are those whose power to help depends upon their not declaring. The relief worker is let through the
    checkpoint because she has denounced nobody. The mediator is trusted with each side's real terms because he belongs
    to neither. Let them speak their minds and they will feel much cleaner, and the prisoners will go unvisited. Even
    the victim needs a neutral in the end, for a verdict in his favour is worth having only from a judge who was not on
    his side to begin with.

    So ask of the neutral what his neutrality is for. If he is using it to find out the facts, or to reach the wounded,
    honour him. If he knows the facts and is using it to keep his dinner invitations, say what you like about him. The
    motion cannot tell these people apart, and it should fall.
  - >-
    Considered as an instrument for ascertaining facts, the criminal jury is an improbable contrivance. It conscripts
    persons without forensic training, withholds from them evidence deemed too inflammatory, and exempts their
    conclusion from the requirement, otherwise ubiquitous in public law, that decisions be accompanied by reasons.
    Proposals to substitute professional judges accordingly possess considerable initial plausibility. I contend that
    they misidentify the competence at issue.

    The typical trial turns upon whether a witness is lying, or whether a frightened person acted reasonably, and in
    neither inquiry does legal erudition confer any demonstrated advantage. Experience may even be deleterious. A judge
    who has heard the same exculpatory story two hundred times, usually from the guilty, can scarcely avoid discounting
    it on the occasion when it is true. The juror's inexperience approximates, as a psychological condition, the
    presumption of innocence which the professional must laboriously simulate. Prejudice is admittedly present in both;
    but twelve heterogeneous prejudices must confront one another aloud, whereas a solitary one passes unchallenged for
    common sense.

    There is, further, a constitutional argument independent of accuracy. A permanent tribunal can be cultivated,
    promoted or intimidated. A body that is constituted by lot and dissolved upon delivering its verdict has no career
    through which pressure might be applied. Its interposition means that the state cannot imprison anyone for a grave
    offence without first rendering its case intelligible and tolerable to ordinary people, a constraint which operates
    invisibly upon all the prosecutions that are consequently never brought.

    The abolitionist is on firmest ground with protracted financial trials, where comprehension may fail and where the
    duration itself excludes most employed citizens from service. That warrants shorter indictments, written directions
    and adequate compensation, and conceivably a narrow exception should those fail. It does not warrant generalising
    from the rarest class of case to the dismantling of the institution.
  - >-
    Failure, say the successful, is the best teacher. They are in a poor position to know. We hear from the people who
    failed and afterwards triumphed because they are the ones invited to give speeches; the far larger number who failed
    and then failed again are not asked for their reflections. Before accepting the proverb we ought to inquire what
    kind of lesson a failure actually contains.

    Usually it contains one word, which is no. It does not say why. An undertaking that needs twenty things to go right
    will collapse if any one goes wrong, and the wreckage looks much the same in each case. The disappointed person must
    guess at the cause, and he guesses at the moment when his pride is least fit to be consulted. He blames his partner,
    or the times; or else he decides that he is worthless, which is equally uninformative. A success at least hands him
    one complete arrangement that is known to have worked.

    Yet there are fields in which people plainly do learn by error. The musician hears the sour note and moves her
    finger. What distinguishes her case? The mistake is small, the news of it is immediate, only one thing has been
    varied, and she can afford to try again at once. Take away these conditions and the instruction goes with them. The
    great failures of life, in marriage or vocation, come slowly, have a hundred causes, and allow few repetitions. They
    may make us gentler, but I doubt they often make us more skilful.

    The last of those conditions deserves particular notice from anyone who urges the young to fail boldly. The same
    bankruptcy is an education to one with a wealthy family and a conclusion to one without. If we really want people to
    learn from their mistakes, we should arrange for the mistakes to be early, cheap and explained by somebody who knows
    the work. But then much of the credit belongs to that somebody, who is what we used to mean by a teacher.
  - >-
    There are children in this town who have never seen the Milky Way, and they do not know that anything has been taken
    from them. Above their heads, every night, hangs a lid the colour of weak tea. When it is proposed that we dim and
    shield our street lamps, someone always answers that stars are very pretty but safety comes first. I would agree, if
    that were the choice.

    But think what the glow is. It is light that went upward, and there is nobody up there to be protected from
    stumbling. Every ray that stains the clouds was paid for and missed the pavement. Put a hood on the lamp, and the
    same footpath can be lit as well with less current. Thus far the astronomer and the nervous pedestrian have nothing
    whatever to disagree about.

    They have less than they suppose even about brightness. The eye adjusts itself to the most brilliant thing in view,
    so that a fierce lamp makes the shadow beside it impenetrable. Walk toward a neighbour's floodlight and try to tell
    whether anyone is standing under it. A low and even light lets the pupil open, and we see farther into the edges,
    which is where our fears are.

    I part company with those who would switch everything off at midnight. A woman coming home from a late shift is not
    comforted by crime statistics, and if darkness keeps her indoors she has lost a liberty, whatever the figures say.
    Keep her route lit. But she gains nothing from the empty car park blazing until dawn, or the office tower round
    which the migrating birds wheel until they drop.

    Most of the damage we do to the world will take centuries to mend. This is the rare kind that leaves no residue. The
    stars have been arriving punctually all along, and would be visible on the first clear night after we changed the
    fittings.
  - >-
    We are advised both to think for ourselves and to trust the experts, and it is not obvious that we can do both. If I
    examine the evidence and reach my own conclusion, the expert is redundant. If I accept her conclusion without
    examining it, I seem to have stopped thinking. I will argue that deference is usually the rational course, but that
    it leaves the layperson with real work to do.

    The case for deference is simply that my own judgment is one more instrument whose reliability I can estimate. In a
    technical field I have good grounds to think it a bad one. Having read a little does not help much, because I can be
    persuaded by an argument while being unaware of the standard reply, and an argument whose refutation I have not met
    feels exactly like an argument that has none. To prefer my conclusion because it is mine would be a kind of
    favouritism.

    But how can I identify an expert without being one? Astrologers also have journals and certificates. The regress is
    less vicious than it looks, since results are often easier to assess than methods. I cannot calculate an eclipse,
    but I can tell whether it got dark. Where there is no such test, I can still ask whether the field has ever admitted
    a mistake, whether a junior member could make a career by overturning its consensus, and who pays. Agreement among
    people who would be rewarded for disagreeing is impressive in a way that other agreement is not.

    I also have to notice where the expertise ends. A specialist may know how much a precaution reduces a risk. Whether
    the reduction is worth the sacrifice depends on what the sacrifice means to those making it, and her training gives
    her no special access to that. So the two pieces of advice apply to different questions. I should think for myself
    about whom to believe and what to value, and then, on the technical matter, actually believe them.
  - >-
    I did not ask to be born. Every child discovers this argument at about fourteen, and it is better than parents like
    to admit. A debt ordinarily requires a borrower who could have said no. Those who bring a helpless creature into the
    world have made the need which they then supply, and in feeding it they do only what it would be criminal to omit.
    On what ground, then, can they come in old age and present a bill?

    On none, I think; and yet I believe that grown children owe their parents a great deal. The mistake lies in the
    picture of a bill. Debts can be paid off, after which the parties are free to be strangers, and a son who wrote a
    cheque for the cost of his upbringing would be understood by everyone to have delivered an insult. Debts are also
    proportional, so that the sickly child would owe more than her robust brother. Nobody believes this. Whatever binds
    us must be of another kind.

    It is more like what binds old friends. We never signed anything with them either, but by loving us for a long time
    they have become people whom we can wound by our absence and comfort as no one else can. A nurse may be hired to
    lift my father, and may do it better. Nobody can be hired to be his daughter coming through the door. When I am the
    only source in the world of something a person needs, and he came to need it by caring for me, I cannot pretend that
    my staying away is a neutral act.

    This account has a consequence that the language of debt conceals. Where there was no love, where the child was fed
    and also terrorised, the obligation may never have formed, however large the grocery bills. And it sets a limit even
    for good parents. They may ask for a place in our lives, but having raised us to have lives, they cannot
    consistently ask for the whole.
  - >-
    No one ever raised a statue to a compromise. We keep our bronze for those who would not budge, and regard the person
    who settled for half as having believed only half as much. This is a mistake about what it means to hold a
    principle, and it is making us very difficult to govern.

    Suppose you believe that no child should go hungry, and you are offered a measure that will feed half of those who
    do. If you refuse it, and nothing better is in prospect, what has your firmness protected? The children are all
    still hungry. The only thing preserved is your own record of never having agreed to less, and that suggests that the
    record was what you cared about. A person devoted to the cause itself will often look less pure than a person
    devoted to being its champion.

    Nor does accepting half require you to say that half is right. It requires you to recognise that other people live
    here, that they have votes, and that you have so far failed to convince them. To insist on the whole in those
    circumstances is to claim that your conviction should count and theirs should not. That claim is a principle too,
    and an uglier one than most of those it is used to defend.

    There are bargains that ought to be refused, and they can be recognised by their terms. Beware the one that takes
    away your means of asking for the remainder, as when a reform is granted on condition that the reformers disband.
    Beware the one whose whole price is paid by people who were kept out of the room. And do not split the difference
    with someone who has doubled his demand in the expectation that you will, or he will triple it next time.

    Telling these cases from the ordinary ones takes a very exact knowledge of what you value most and what you can
    spare. The person who refuses everything never has to find out.
  - >-
    The presumption that each person is the foremost authority on his own character derives its plausibility from an
    equivocation. With respect to occurrent sensations the authority is real enough; no interlocutor can instruct me as
    to whether my head aches. But generosity, vanity and cowardice are dispositions, regularities of conduct across
    occasions, and a regularity is no more available to introspection than a climate is visible from a window. Here the
    subject must infer, as others do, and it is an open question whether he is advantageously placed.

    He has, undeniably, more data. The surplus, however, consists largely of intentions, scruples and extenuating
    circumstances, and its effect is frequently to obscure. Knowing the particular reason for each of my late arrivals,
    I experience them as a series of unrelated accidents. My colleague, ignorant of the reasons, perceives that I am
    unpunctual, and it is her hypothesis that predicts next week. I similarly credit myself with benevolent impulses
    that never issued in action, while lacking access to the unexecuted benevolence of everyone else, so that the
    comparison is systematically rigged.

    To this must be added the investigator's interest in the result. Certain traits, moreover, disable the very faculty
    that would detect them. The conceited man, consulting his opinion of himself, finds it merely accurate.

    It would be precipitate to transfer the authority wholesale to spectators, who observe us in a single role, have
    interests of their own, and may wholly miss an anxiety that is competently concealed. The defensible conclusion is a
    division of epistemic labour: the subject knows better how his life feels, and his intimates know better what he is
    like, especially in those respects that attract praise or blame. If so, the ancient injunction to know oneself is
    poorly served by solitary meditation. It is better pursued by asking several candid people, and attending to the
    point on which they disagreeably concur.
  - >-
    Honourable judges, imagine that I proposed a new way of paying people. Their wages would be decided after the work
    was finished, by a stranger, slightly drunk, who need give no reason and might award nothing. You would think I had
    lost my senses. I have described tipping, and this side of the house would replace it with a price on the menu and a
    wage in the contract.

    The opposition says that tips reward good service. But the tip is a percentage, so it chiefly rewards the carrying
    of expensive things. Is it four times harder to open the dearer bottle? Most diners leave their habitual fraction
    whatever happens, and when they do depart from it they punish the waiter for a slow kitchen or reward him for a
    handsome face. An employer who openly paid by looks or by colour would be taken to court. We let him delegate the
    decision to his customers, and call it a custom.

    Then consider what the arrangement does to a waitress when a guest puts his hand where it has no business to be. She
    may object, and forfeit the evening's earnings from that table, or she may smile. He knows this as well as she does.
    No one should have to calculate the price of saying stop.

    We are warned that menus will become more expensive. They will become more accurate; you were paying that money
    already. We are warned, more seriously, that restaurants which tried abolition have often gone back. Of course they
    have. The lone honest house looks a fifth dearer than its neighbour, and loses its trade to an optical illusion.
    That is the reason for a rule that moves them all together.

    Some star waiters in grand establishments may earn less, and I will not hide it. But the cook will be able to earn
    more, and the woman on the empty Tuesday shift will know on Monday whether she can pay the rent. I ask for your
    vote.
  - >-
    Those of us who love novels would very much like them to be good for us. We say that they enlarge the sympathies,
    that whoever has lived inside another mind for four hundred pages must come out kinder. I have said it myself, and
    have then snapped at a living person for interrupting the chapter.

    The trouble is that sympathy in a book is had on such easy terms. The author has done the labour of understanding
    and lays the stranger's heart open on the page. The orphan never asks to stay in my spare room. She is not my rival
    for anything, and when she becomes tiresome I can shut her. Real people come without a narrator, and they want
    things that I want too. It is quite possible that by weeping over the first sort I acquire a reputation with myself
    for tenderness, on the strength of which I neglect the second.

    Nor is the power to make us feel always on the side of the angels. A story must be told from somewhere, and whoever
    stands nearest the teller gets the benefit. The same art that makes me ache for an outcast can make me long for a
    lynching, if it shows me only the weeping family and keeps the accused a shadow. One cannot claim that fiction
    changes people and also that it only ever changes them for the better.

    What I can honestly say is smaller. Certain novels have led me to despise a character, let me enjoy it for a good
    while, and then shown me what I had not known about her. I have been caught in this way often enough that now, when
    I am despising someone in life, I occasionally feel the thickness of the unread pages. It is only a hesitation.
    Fiction supplies it, and supplies nothing that would make me act on it; whether I become any better is decided after
    I have put the book down.
  - >-
    My friends, it has been said that hope is a vice in hard times, a sweet drug that keeps people sitting quietly in a
    burning house. I want to answer that charge, and I cannot do it by telling you that things will turn out well. I do
    not know that they will.

    The person who does claim to know is the optimist, and against him the charge is just. If all will be well, I need
    not get up. But see who is sitting beside him on the same sofa! It is the man who knows that all is lost. They
    disagree about the ending and agree entirely that it has been written, and so they spend their evenings in the same
    way. Hope belongs only to those who think the matter undecided. It is compatible with believing the odds to be bad;
    nobody hopes harder than the family outside the operating theatre.

    You will say that a rational creature should simply calculate those odds and feel accordingly. That is sound advice
    concerning the weather, which does not hear the forecast. But in human affairs we are among the causes of the thing
    we are predicting. If each of us concludes that too few will come, then too few will come, and we shall all
    congratulate ourselves on our realism. Despair of that kind manufactures its own evidence. Hope has no such
    guarantee, for we may try and still be beaten; but it is the only one of the two that ever finds out whether we had
    to be.

    Can hope be foolish? It can, when the door is truly shut and we go on spending at it the strength that was needed
    elsewhere. There is a time to stop hoping for a cure and begin hoping for a good last summer. So put your hope to
    this test, and ask what it requires you to do tomorrow. If there is an answer, and the answer could make some
    difference, you are entitled to keep it.
  - >-
    Councillors have requested advice on a permanent freeze of residential rents. The distress behind the request is not
    in doubt. It is necessary, however, to separate two complaints that tenants make, namely that rents are
    unpredictable and that they are high, because regulation can do much about the first and little about the second.

    A sitting tenant is in a weak bargaining position. Moving costs money, and may cost a child her school, so a
    landlord can raise the rent above what a newcomer would pay and still expect to receive it. Limiting annual
    increases within a tenancy corrects this particular abuse and gives households time to adjust when a district
    becomes fashionable.

    The general level of rents has a different cause, which is that more households wish to live here than there are
    dwellings. A freeze leaves that number unchanged. The same flats must still be allotted among too many applicants,
    and a landlord forbidden to choose by price will choose by payslip, accent or acquaintance, none of which favours
    the poor. As costs overtake the frozen rent, he will defer repairs or sell to an owner-occupier. Tenants, for their
    part, will hold on to homes that no longer suit them, since moving means losing the discount. The benefits thus
    accrue to whoever was in place on the appointed day, and the costs to the young and the newly arrived, who are not
    yet on the electoral roll and have not written to councillors.

    It is fairly objected that new building takes years, and that families are being displaced now. That is an argument
    for interim protection, though it cannot be an argument for a measure that would discourage the building.

    Officers therefore recommend a ceiling on increases of inflation plus three per cent, safeguards against evictions
    designed to evade it, and permission for apartment construction near every station. If members adopt only the first
    two, they should expect to receive this memorandum again.
  - >-
    Politeness is frequently accused of being organised insincerity. We thank people to whom we feel no gratitude,
    inquire after health in which we take no interest, and profess ourselves delighted to meet those we would cross a
    river to avoid. Would it not be more wholesome if everybody just showed what he felt?

    The accusation mistakes the nature of the utterance. A lie requires that someone be meant to believe it, and no
    creditor addressed as Dear Sir has ever supposed himself beloved. The formula is not a bulletin on my emotions. It
    says that I acknowledge you as a person to whom certain treatment is due, and this may be perfectly true on a
    morning when I detest you. Indeed it is on such mornings that it is most worth saying.

    For consider who would suffer under the reign of sincerity. The charming would continue to be greeted warmly. The
    plain, the slow and the tedious would be informed of their condition forty times a day. And since a clerk can never
    afford to show his feelings to the director, while the director can always afford to show his to the clerk, the new
    frankness would flow exclusively downhill. Manners are a sort of minimum wage of regard, payable whether or not one
    is lovable, and like other minimum wages they matter least to those who are loudest about abolishing them.

    I allow that there is a counterfeit, the etiquette of forks and vowels, whose purpose is to detect outsiders. It is
    easily told from the real thing, since it would lose its point if everyone learned it, whereas waiting one's turn
    works better the more people do so. I allow, too, that a just complaint is sometimes dismissed for its tone, and
    that a person who has been courteously ignored for years may have to shout. But even he depends on the general rule.
    A shout can be heard only in a room where people do not usually shout.
  - >-
    Calm down. It is the oldest instruction given by the comfortable to the aggrieved, and the motion before us, that
    anger has no place in public life, would raise it to the rank of a constitutional principle. I oppose it.

    My opponents treat anger as the opposite of reason. But anger, unlike a toothache, can be mistaken, and can be
    argued away. Show me that you were pushed before you trod on my foot and it vanishes. That is because it contains a
    claim: that a wrong has been done and somebody is answerable. Sorrow makes no such claim; we can be sorry about an
    earthquake. So when you ask the victims of negligence to be sad instead of angry, you are asking them to change
    their testimony, and to describe as a misfortune what was really an offence.

    It has a practical office too. Fighting an injustice nearly always costs the individual more than putting up with
    it. A cool calculator, cheated of a small sum, lets it go; and a powerful body that faces only cool calculators can
    cheat them all, one small sum at a time. It is held in check by the knowledge that somebody, somewhere, will be
    furious enough to spend five years on the matter.

    They answer that anger wants a culprit, and will invent one if none exists. That is true, and it is the best thing
    they have said. Some evils are nobody's fault, and rage is a wretched draftsman of laws, forever preferring the
    measure that hurts the villain to the measure that helps the victim. But it follows only that we should test the
    accusation and take time over the remedy. We have courts and second readings for that very purpose.

    And reflect on who would be left if you passed this motion. It is easiest to be calm about a thing that has not
    happened to you. You would have cleared the room of witnesses.
  - >-
    Should scientific journals be obliged to publish experiments that find nothing? The suggestion appears at first to
    confuse diligence with discovery, and editors understandably protest that their readers' attention is finite. Their
    protest, however, assumes that suppressing null results leaves the positive ones intact. It does not, for the
    evidential value of a published finding depends upon the number of unpublished attempts from which it was drawn.

    Let twenty laboratories independently test an inert compound, each employing the conventional threshold of
    significance. One of them may be expected to obtain an effect by chance. If that study alone appears, the literature
    will report unanimously that the compound works, although no investigator has falsified anything and the scientific
    community collectively possesses excellent evidence to the contrary. Subsequent reviewers, aggregating what is in
    print, will merely confer precision upon the error. Meanwhile junior researchers, apprised that careers depend upon
    positive findings, acquire an incentive to reanalyse recalcitrant data until it capitulates.

    The strongest rejoinder is that nullity is cheap. A contaminated reagent or an inadequate sample will reliably
    detect nothing, and an indiscriminate entitlement to publication would dignify incompetence and might prematurely
    discredit true hypotheses. But this is an argument for scrutinising method, and method can be scrutinised before any
    result exists. If referees assess the importance of the question and the adequacy of the design in advance, and the
    journal commits itself at that stage, then feeble studies are excluded while the outcome is prevented from
    influencing its own visibility.

    Exploratory work cannot always be so specified, and should remain publishable under its proper description. For
    confirmatory studies, however, and above all for those in which patients have accepted risk on the understanding
    that knowledge would result, the obligation ought to be binding. An experiment worth reporting on only one of its
    possible outcomes was not functioning as a test.
  - >-
    Is patriotism a virtue or merely a prejudice? The case for calling it a prejudice is short. Where a person is born
    is an accident; accidents do not affect anyone's worth; therefore it is arbitrary to care more about compatriots
    than about foreigners. Moreover, the patriot would have felt just the same about any other country had he been born
    there, which suggests that his feeling is not tracking anything.

    The last point would be decisive if patriotism were the belief that one's country is the best. But it need not be a
    belief of that sort. I would have loved different parents if I had had them, and realising this does not weaken my
    love for the ones I have, because it was never based on a comparison. So the accident of birth shows that national
    boasting is silly, without showing that attachment is.

    However, the analogy with family only goes so far, since I have never met most of my compatriots. What actually
    connects me to them? I think it is that we impose laws on each other. I help to choose a government which can tax
    and imprison them, and which acts abroad in our joint name. That relation is not arbitrary, even if I entered it by
    chance, and it makes me answerable for this country's conduct in a way that I am not for any other's. A disposition
    to feel that responsibility, and to give up something for it, looks to me like a virtue.

    If that is the justification, it also fixes the shape of the thing justified. It must extend to immigrants, who live
    under the same laws. It cannot license harming outsiders, since a special duty to some people does not cancel
    ordinary duties to the rest. And it must make me liable to shame as much as to pride. Someone who says that we won
    the war but that they, long ago, committed the massacre has the prejudice, and the change of pronoun gives him away.
  - >-
    We are gathered in a valley where the old language is now spoken by some four hundred people, and I have been asked
    why the taxpayer should spend a penny to prolong it. Languages have always died, the objector says. The young have
    chosen the tongue that will get them work, and who are we to keep them in a museum?

    I would respect that choice more if I did not know how it was made. Their grandparents were beaten at school for
    speaking as their mothers spoke. The court, the clinic and the pension office would answer in one language only. A
    government that spent public money for a century to make a language useless cannot now stand back with folded hands
    and remark that there seems to be no demand.

    Nor is the choice the one he describes. A child's head is not a shelf with room for a single book. Much of humanity
    grows up with two languages, and nobody here proposes that our children go without the larger. They will get it from
    every screen in the house. The only question is whether they shall also be able to read the names of their own
    hills, and to understand the songs sung at their own family's funerals.

    Then let the families see to it, he says. But a language is worth learning only if others will be speaking it, and
    no parent can provide the others. Every household in this valley might wish it to live, and every one give it up for
    fear that the neighbours will. That is just the kind of difficulty for which we have public institutions.

    I grant him this much: money spent on translating official reports that nobody reads is money wasted, and where a
    people has truly ceased to care, no grant will do the caring for them. Spend it on nurseries. Pay the old to sit and
    talk with the very young. We shall know it is working when we hear children quarrelling in it with no teacher near.
  - >-
    Simplicity, runs the venerable maxim, is the seal of truth. But why should it be? The universe has given no
    undertaking to be intelligible, and a preference for economical theories might be thought to disclose nothing more
    than the limited capacity of the theorist. If parsimony is to be more than an aesthetic predilection, it needs a
    vindication that does not covertly assume nature to share our tastes.

    One is available. A hypothesis furnished with many adjustable parts can be reconciled with almost any observations,
    and its agreement with the actual ones is correspondingly unimpressive. A hypothesis with few could easily have been
    contradicted; if it survives, the survival calls for explanation. The conspiracy theorist illustrates the point
    inadvertently. By postulating a further accomplice for every inconvenient document, he achieves a fit with the
    evidence more perfect than any historian's, and it is worthless because he would have achieved it whatever the
    documents said.

    A kindred consideration arises from the impurity of data. Every body of observations contains accident as well as
    regularity, and an account elaborate enough to accommodate each particular will have faithfully incorporated the
    accidents, which by their nature do not recur. It will therefore describe the past better and predict the future
    worse than a cruder rival.

    Neither argument, it should be noticed, asserts that the world is simple. Both concern how much complexity a given
    quantity of evidence entitles us to assert, and both imply that the entitlement grows as evidence accumulates. There
    are far more chemical elements than the four which once sufficed, and we were right to multiply them. In domains
    shaped by long historical contingency, such as organisms and societies, we have positive reason to anticipate
    untidiness, and the single cause that explains everything should excite suspicion. The simplest adequate explanation
    is thus the proper one to hold provisionally, with the expectation that it will be superseded by something less
    elegant.
  - >-
    For the third time in eleven years the river has been through the houses on the lower bank, and for the third time a
    minister has stood in borrowed boots and vowed that we shall rebuild. It is the only thing that can decently be said
    on such a morning. Now that the mud has dried, somebody must say that it is the wrong policy.

    Insurance makes sense for misfortunes that strike here and there, unpredictably. When the same kitchen is replaced
    every four years, we are dealing with a running cost, and the public guarantee that hides it does active harm. It
    tells the buyer that the house is a sound purchase and tells the developer that the next meadow is worth paving.
    Each act of compassion thus recruits new people to be pitied. A higher wall has the same defect, with the addition
    that the water it turns away arrives, faster, in the town downstream.

    Yet simply to withdraw the guarantee would be a swindle. These families bought homes that the authorities had
    approved. Let premiums rise to their true level and the houses become unsaleable, so that the people we wish to
    encourage to leave would lose the only asset with which they could do it. The prosperous would go and the elderly
    would remain, uninsured.

    The state should therefore offer to buy, at the value before the flood, and return the land to marsh. The offer must
    come within weeks, for a family that has just finished replastering will not take it. It should be made to whole
    streets, with plots available together on higher ground, because what most people dread losing is their neighbours.
    And it must exclude anything built from now on, or we shall have created a fresh reason to build there.

    Some will refuse, as is their right. They should always be rescued, and told plainly that the next payment will be
    for moving. The river is going to have that land, and we can at least choose the terms.
  - >-
    Members of the house, no tax is so hated as the tax on inheritance, and none is hated by so many people who will
    never pay it. I mean to defend it, and I start from the dull fact that the state must get its money somewhere.
    Whatever we do not raise from legacies we raise from wages. The opposition must therefore explain why a woman who
    earns a sum by ten years of night shifts should be taxed on it, while a man who receives the same sum by opening an
    envelope should not.

    They say that the money has been taxed already. So has the money with which I pay my plumber, and he is taxed on it
    regardless, because it is new to him. We levy taxes on people, and the heir has never paid a penny on this fortune.
    As for its being a tax on the dead, the dead are the one class of citizen who can be relied upon not to feel it.

    They say that it punishes the natural wish to provide for one's children. I honour that wish, and would exempt
    enough to give any child a home and a start. But beyond some point one is no longer protecting a child from want;
    one is purchasing him a position over other people's children. And those who tell us that unequal rewards are fair
    because they were won in open competition should be the first to object when the prizes of one race are turned into
    head starts in the next.

    They bring on, at last, the family farm, which must be sold to meet the bill. That is a difficulty about cash, and
    it is cured by allowing twenty years to pay. Exempt farmland altogether and every millionaire in the country will
    discover a love of agriculture, bidding up the fields until no real farmer can buy one.

    Tax each heir on what he receives, gifts included, above a generous threshold. He will still be richer than he was
    the day before.
  - >-
    Since athletes will take drugs whatever we do, why not let them, and have an honest contest at last? The proposal
    has the charm of all surrenders, in that it would certainly end the fighting. It rests, though, on a
    misunderstanding of whom the rules are for.

    Its advocates speak of an adult's right to take risks with her own body. But a race is a comparison, and what one
    runner takes determines what the others must. Permit the drug and it becomes a condition of employment. When
    everybody has taken it, the finishing order will be roughly what it was, the times will be a little shorter, and the
    entire field will have damaged hearts. The spectators, who cannot see the difference of a second without a clock,
    will have gained nothing. The ban is best understood as a treaty among competitors to spare one another that
    pointless expense, which is why so many of them demand stricter testing.

    Then allow only safe doses, comes the reply. But the advantage would at once belong to whoever exceeded the safe
    dose, and we should need all the same inspectors and laboratories to catch her. The line would have been moved, and
    the cheating would have moved with it. Nor could it be held at the age of eighteen, since professionals are selected
    from juniors, and the ambitious child would have to start early to be noticed.

    It is true that the boundary is somewhat arbitrary. Coffee is allowed, and so is sleeping up a mountain. But the
    length of the track is arbitrary too, and nobody thinks that a reason to let people cut across the grass. A line may
    be drawn in any of several places and still be much better than none.

    Some cheats will always get through. Even so, the need to evade a test keeps their doses small, and leaves a clean
    athlete within reach of them. That is a modest achievement, and well worth the trouble.
  - >-
    No regrets, people say, and some have it written on their skin. They mean it as a declaration of courage. I always
    want to ask whether they have really never hurt anyone, or whether they have and are glad.

    The usual explanation is that every mistake has made them who they are. But this is a curious piece of bookkeeping,
    in which the friend I betrayed appears as a cost of my education. She did not volunteer to be a lesson. I may be
    thankful for what I have become and still wish that she had not paid for it; and if I do not wish that, it is hard
    to see what I am supposed to have learned. To have come to value faithfulness just is, among other things, to mind
    having been faithless. The pain and the improvement cannot be ordered separately.

    There is a sterner argument, that regret is irrational because the past cannot be altered. But we do not ask of
    every feeling that it be a tool. Grief does not raise the dead, and we would not think well of someone who skipped
    it on that account. Some feelings are simply the accurate perception of a loss.

    Accuracy, however, cuts both ways, and much of what keeps us awake is inaccurate. We blame ourselves for not knowing
    what only the outcome revealed. Or we compare the life we have, with all its wet Tuesdays, against the life we
    declined, which has never been rained on because it has never been outdoors. The other city, the other marriage
    would have had their own disappointments, and in them we should be lying awake dreaming of this one. Such regrets
    can be dismissed, on the evidence.

    That leaves a few, the occasions when I knew better at the time and went ahead. I have perhaps five. I do not take
    them out every day, but I would not have them removed, for I should then be someone who could do those things again.
  - >-
    The Committee is invited to consider whether users of social networks should be required to post under their legal
    names. The proposal is intended to reduce abuse, on the theory that people behave worse when masked. Our assessment
    is that it would remove protection from those who most need it while leaving the worst offenders largely
    undisturbed.

    A name deters only where its owner fears the opinion of those who will see it. Much online cruelty is committed
    openly, before an approving audience, by people whose standing it enhances. The persons who do fear identification
    are of another sort: the employee describing unsafe practices, the woman who has fled a violent husband, the
    adolescent with a question that cannot be asked at home. Exposure costs a speaker in proportion to the power that
    others hold over him, and that bears no dependable relation to the harm in what he says. The rule would also furnish
    every harasser with the information needed to find his target's workplace.

    A milder variant would permit pseudonyms while requiring platforms to hold identity documents. This avoids public
    exposure but creates a register linking each citizen to his most private disclosures, kept by firms with an
    indifferent record of keeping anything. A password can be changed after a breach; an identity cannot.

    The proposal does nonetheless point toward a real defect, which is that an expelled user can return in a minute
    under a fresh account. The mischief there arises from disposability. A pseudonym that has taken years to build is
    something its owner is reluctant to lose, and many orderly communities run on nothing else. Platforms could
    reproduce that effect by restricting the ability of new accounts to contact strangers and enlarging it with a record
    of good conduct.

    We recommend that approach, together with a faster judicial procedure for tracing the authors of criminal threats.
    Neither requires the whole population to identify itself in advance.
  - >-
    Would a life without work be worth living? Whenever it is suggested that machines may one day relieve us of labour,
    a chorus of well-employed persons rises to warn that we should go to pieces. Look at the unemployed, they say; see
    how they sicken and despair. Man needs his burden.

    But the unemployed have lost several things at once. They are poor, they are suspected of being at fault, and they
    are idle alone, in streets from which everybody else has departed for the day. To learn what the absence of work
    does by itself, we should look for people who lack it while keeping their income, their honour and their companions.
    We have such people. They are called the retired, and a great many of them are indecently cheerful.

    Those among them who do wither tell us something more exact. They seldom miss the tasks. They miss being expected
    somewhere, and having it matter to someone if they fail to come. Here the chorus has hold of a truth, for amusement
    cannot supply this; the whole nature of a pastime is that nobody is let down when I drop it. The job, for all its
    tyranny, hands out a ration of being needed even to the shy and the unenterprising, who might never have gone
    looking for it.

    Yet it is only an accident of our arrangements that being needed and being paid so often arrive together. An infant
    needs its father without offering a salary. The choir needs its one tenor. Such claims would survive any machine,
    because what is wanted in them is that a particular person should turn up, and at present they get only the tired
    ends of our days.

    I conclude that we could do without employment very well, and without obligation hardly at all. The danger of a
    leisured age is that we might be freed from the first before we had built enough of the second, and it would be
    prudent to start joining things now.
  - >-
    Neighbours, I have brought a washing machine part to this hearing. It costs about as much as a sandwich, and it took
    me ten minutes to fit. The machine still will not run, because the manufacturer's software declines to recognise the
    part until the manufacturer's technician has called and blessed it, for a fee only slightly below the price of a new
    machine. I am here to support the bill that would give us a right to repair what we own.

    The companies tell you that the market should decide. But the market in which I chose was the showroom, where a
    dozen brands competed and none displayed the cost of a breakdown six years off. By the time I learn that figure I
    have exactly one supplier. And that supplier also sells the replacement, so that he profits if I pay his price and
    profits again if I despair. We would not let the undertaker set the doctor's fees.

    They tell you it is a matter of safety. Yet we have long allowed any garage in the land to work on the brakes of a
    car, and we hold the mechanic liable if he bungles it. If they truly fear that I shall hurt myself, it is a strange
    precaution to hide the instructions and refuse me the genuine part. People will go on opening their machines. The
    only thing within the company's power is whether they do it in ignorance.

    They tell you that their secrets will be stolen. Their rivals bought this model on the day it appeared and had it in
    pieces by lunchtime. The bill asks only for the manuals and tools they already send to thousands of their own
    dealers.

    It may be that new machines will cost a little more once the makers cannot recover their discount from our
    misfortunes. So be it. That price will be on the label, where I can compare it and walk away. Pass the bill, and let
    me finish my laundry.
  - >-
    There is a white cross on the county road a mile from my house, and someone still changes the flowers. The man who
    caused it was no monster. He had worked a double shift, and he closed his eyes. I rise in favor of the driverless
    car because I do not believe we will ever breed a human being who does not close his eyes.

    We have tried, heaven knows. For a century we have lectured, fined and jailed. But look at what has saved lives by
    the thousand: the belt, the airbag, the barrier down the middle of the highway. Each began with the humble admission
    that people will fail, and each arranged for the failure to cost less. The driverless car carries that admission to
    its end. Watching an empty road for hours, ready at every instant for the one second that matters, is work our minds
    do wretchedly and a sensor does without complaint.

    My opponents ask who will answer when the machine kills. Its maker will, and what an improvement that will be! Today
    the widow sues a ruined man with a minimum policy, and the lawsuit makes no other driver one bit more wakeful.
    Tomorrow she will face a company with a recording of the crash, a fortune to lose, and a million other cars it must
    correct or take off the road.

    They say, too, that we will miss the wheel. Some of us will. But the pleasure of driving is taken on a road that
    other people have to cross, and a pleasure is a light thing to lay in the scale against them.

    Let the cars be tested sternly, and by examiners the makers do not pay. And where they prove safer than we are, let
    us have the grace to move over.
  - >-
    Madam Chair, the proposition has repeated one question all evening: how can the candidate with fewer votes win? I
    shall answer it, and in answering defend the Electoral College.

    He can win because this country is a union of states, and it counts that way in nearly everything that matters. The
    Senate is counted by states. Amendments are ratified by states. Nor is this some American madness. Canadians have
    been governed by a party that came second in votes, and so have the British, because they too add up communities. If
    that disqualifies a democracy, the proposition has a long list of letters to write.

    And why add up communities? Because a continent has interests that a head count can drown. Those who live by a
    dwindling river or a single industry may be a rounding error in a nation of three hundred million. In Nevada or
    Michigan they may be the margin, and so a would-be president must learn what troubles them. Under one national
    tally, the cheapest vote is the one belonging to a person who already agrees with you and merely needs to be
    frightened off the sofa. Do we want more of that campaign? Under the present rules, each party must go where half
    the people doubt it.

    Consider, finally, the ship's bulkhead. In 2000 the count sprang a leak in Florida, and for five miserable weeks we
    bailed Florida. The other compartments stayed dry. Now picture 1960, with the national margin under two tenths of
    one percent, and every precinct from Maine to Hawaii worth a lawsuit.

    I grant that the price is real: now and then a narrow plurality is disappointed. I say that a federation holding
    together is worth that price, and I beg to oppose.
  - >-
    The school board proposes to spend thirty thousand dollars on magnetic pouches in which to imprison our cell phones.
    Before it signs the check, this newspaper would like to put in a word for the prisoner.

    We do not plead innocence. The phone is a thief of attention, and any teacher who wants it off the desk has our
    support. But the pouch does not distinguish between the lesson and the lunch hour, nor between the boy watching
    basketball clips and the girl whose father is in surgery. Does the board suppose that she will think about the
    French Revolution because she cannot see her messages? She will think about her father until three o'clock. Ten
    seconds in a corridor would have returned her to her studies.

    Nor does the pouch remove the distraction. This same board has issued each of us a laptop, on which one may chat,
    shop and play games while presenting to the teacher the very picture of diligence. To seal the small screen while
    requiring the large one is to bar the cat flap and leave the barn door swinging. The habit will move, and be harder
    to see.

    What would help is the slower business of teaching us to govern the thing. One English teacher here has her students
    tally every urge to check their phones during a chapter, and then discuss who profits from those urges. Several have
    deleted apps as a result, and the apps stay deleted at midnight, when no pouch has jurisdiction. Her method cost the
    district a box of index cards.

    Keep phones out of lessons, then, and allow them in the hours between. And with the thirty thousand dollars, members
    of the board, you might have another look at the library roof.
  - >-
    Friends, it takes no courage to denounce the texting driver, and I denounce him gladly. But the motion before us
    would forbid every use of a phone by anyone behind a wheel, and I ask you to linger on that word, every.

    Last November my mother followed a pickup that was wandering across both lanes of a dark highway with no shoulder
    and no exit for nine miles. She pressed one button and told the dispatcher where he was, and a trooper met him at
    the bridge. Under this motion there were two offenders on the road that night. The proposers will hurry to say that
    of course they did not mean her. Then they concede my case: some uses of a phone make the road safer, and the task
    of a lawmaker is to say which.

    Let us continue down the list. The voice that warns of stopped traffic beyond the hill: did they mean that? The call
    that keeps a trucker awake at four in the morning? The five words, "I'm late, start without me," after which a man
    no longer has any reason to do ninety? Pull over, they say. Have they stood lately on the edge of an interstate? We
    would be sending people to park a yard from speeding freight in the name of safety.

    And observe what the motion spares. The glowing slab built into the dashboard, with the heater buried three menus
    deep, remains perfectly lawful, since it is not called a phone. I may hunt through it for ten blind seconds, yet I
    may not listen to directions with my eyes on the road.

    The danger is the lowered gaze. Punish that, whatever object lowers it, and punish it hard. But vote down a ban that
    cannot tell my mother from the man she reported.
  - >-
    There is an hour, between the last bell and the lighting of the kitchen lamp, that has never belonged to anybody but
    the young. Now it has been noticed. It is proposed that every student be enrolled in some improving activity, and I
    wish to speak for the hour before it is paved.

    Consider how the rest of the day is spent. From eight until three we are told where to sit, what to read and when we
    may be hungry; in the evening the homework follows us to bed. We are assured that all this prepares us to direct our
    own lives. But when, pray, are we to rehearse? One learns to use freedom only by having some, and by wasting enough
    of it to grow sick of the waste. I was bored for the whole of one autumn before I took down my grandfather's bird
    book. No club would have led me there, for no club would have left me bored long enough.

    Consider also those for whom company is labor. There are children who carry the noise of the corridors all day like
    a full basin, and who get home just in time to set it down. Their solitude is how they become fit to return.
    Prescribe them two more hours of fellowship, and you will have treated tiredness with exercise.

    I am told that some who go home alone are lonely, and I know it is so. Then let a teacher stop such a child and say,
    we need someone to paint the scenery, and I thought of you. What heals in that sentence is being wanted. Make
    attendance compulsory, and he can never again be sure that he is.

    Offer the activities, all of them, with the doors wide open. Only leave open, too, the door that leads outside.
  - >-
    I have been called an enemy of football for supporting the grade requirement, which is hard on a man who has not
    missed a home game in twenty years. Let me tell you about a friend of mine.

    He was the finest running back this town ever produced, and we loved him so much that we never once troubled him to
    read. Teachers rounded up. Principals looked away. Then, in the second week of his first college season, his knee
    bent the wrong way, and he came home to discover that the cheering was not transferable. At thirty he asked me,
    privately, to help him fill out a job application. Every adult who had been lenient with him had believed it was
    kindness. Not one of them was in that kitchen.

    That is why it must be a rule, written down and the same for all. Leave it to judgment, and the judgment will be
    made on the Thursday before the playoff by a young teacher with the whole town breathing on her neck. She will
    yield; so would I. A fixed standard takes that weight from her and, better still, makes itself felt in September,
    when there is time to open a book.

    You say that sport teaches discipline. It does, and I am proposing to take you at your word. The boy who will run
    hills in August for a place on the team has shown us that he can endure drudgery for something he loves. We ask only
    that a little of that splendid engine be hitched to a passing grade, and we must supply the tutors when he tries.

    A bench is a hard seat on a Friday night. But he can get up from it in three weeks, and my friend has been sitting
    for years. Keep the requirement.
  - >-
    Ladies and gentlemen, imagine a notice on the mathematics room door: no student may study calculus until he can run
    a mile in seven minutes. You laugh. What has the one to do with the other, and why forbid a child the thing he does
    well because of the thing he does badly? Hold on to that laugh, for the grade requirement for sports is the same
    notice hung on a different door.

    The other side will reply that calculus is education and sport is dessert. But they cannot believe it, for at budget
    time these same people tell the taxpayer that athletics builds health, perseverance and character. If that is false,
    close the gymnasium. If it is true, then by what logic do we withhold perseverance and character from the very
    students who seem most in need of them? We do not bar the failing pupil from the library, or from lunch.

    And mark who pays. When the dentist's son slips to a D, a tutor arrives on Tuesday; should that fail, there is a
    private club glad to take his fee, and the scouts will see him there. When the dishwasher's daughter slips, the
    school team was the only team she had. One rule, evenly worded, gives him an inconvenience and her an ending.

    They promise that the threat will spur her on. A threat can move someone who could succeed and has not bothered. It
    does nothing for someone who does not understand fractions, except to add a second failure to the first. She needs
    an explanation, and there is none to be found in the bleachers.

    Require her to come for help, by all means. But let her keep the one hour of the day in which she knows what it is
    to be good at something. I urge you to reject the motion.
  - >-
    Every June the packet comes home, stapled at the corner, and every June it is laid on top of the refrigerator to
    ripen. We all know when it is taken down. I submit that summer projects should be designed by students, and my first
    witness is that refrigerator.

    For what is the packet meant to do? To keep the mind in use across ten idle weeks. Yet a task performed only from
    duty will be performed at the deadline, and so we get sixty-nine days of rust and one night of tears. However wisely
    the teacher has composed it, it cannot work while it is not being done. A humbler project that is picked up every
    other morning will beat it, as a daily walk beats an annual marathon.

    And what do the young pick up unbidden? My brother, who could not be bribed to finish a worksheet on percentages,
    spent last July repairing bicycles for the neighbors. He priced parts, figured his markup, found he was losing money
    on every tire, and sat up late discovering why. He had been taught that arithmetic twice. This was the first time he
    had needed the answer. No teacher could have assigned it, because no teacher knew about the heap of dead bicycles
    behind our garage. There is some such heap in every child's life, and only the child knows where.

    Will some choose trifles? They will try. Let the teacher hear each proposal and ask the awkward questions: what will
    you measure, what must you read, how will you know if you are wrong? Very few trifles survive those questions
    without turning into subjects. And she will begin September knowing what each of her pupils cares about, which the
    packet never told her.

    Give students the designing of their summers, and let the refrigerator go back to keeping things cold.
  - >-
    "Follow your passion," we tell the children, and send them off to invent their own summer projects. It is a lovely
    phrase. I should like to ask where we imagine a passion comes from.

    It comes from something one has met. At thirteen I had met basketball, two video games and a dog, and had I been
    left to design my own project, it would have concerned one of the four. A child's interests are an inventory of what
    has happened to be lying around the house. The child of a large and bookish house has a long inventory; the rest of
    us have a short one. Tell us all to pursue what we already love, and you have politely instructed each to stay where
    he was born.

    Instead I had Mrs. Abara, who decreed that we should go outside on twenty nights and draw the moon. I thought it
    tyranny. But around the ninth night I noticed that the thing was coming up later each evening, and that its bright
    side always faced where the sun had gone, and all at once I felt the whole machinery turning, with myself aboard.
    She had known that would happen. She had chosen twenty nights because five would not have done it, and the moon
    because it hangs over apartment blocks as freely as over lawns. That is what design means, and it took her years to
    learn.

    I concede that there are dreary assignments, and that a rare student has a better scheme of her own. Let the dreary
    be improved and the rare one apply for an exception. Neither is a reason to dismiss the guide and hand the map to
    the person who has never been there.

    Let teachers design the summer project. Our own enthusiasms will get our summers anyway; spare a few evenings for
    one we have not met.
  - >-
    You will remember the miller and his son, who set out for market with a donkey. One passerby said the boy should
    ride; another, the father; a third, both; a fourth, that they ought to carry the poor beast. They obliged everyone,
    and the donkey ended in the river. I am here to oppose the notion that we should take our troubles to many advisers,
    and I ask you to notice that not one of those passersby was a fool.

    Each had hold of something true. The young should honor the old; the strong should spare the weak; animals should
    not be overloaded. But every course of action offends against some truth, and if you ask enough people you will be
    handed an objection to each. What the crowd cannot tell you is which objection you can live with. That depends on
    what you want, and the more voices you admit, the harder that small voice is to hear.

    Notice, next, that none of them went into the river. Advice is careless in proportion as it is cheap, and it is
    never cheaper than when the giver knows he is one of twelve. I once showed a speech to my entire team. Each glanced
    at it and struck out the line he liked least, and I was left with four minutes to which nobody could object or
    listen. The next I took to one old coach, who knew that she alone stood between me and embarrassment. She read it
    three times.

    But what, you ask, if my one counselor is mistaken? Then I shall have followed a clear line of reasoning, and can go
    back and find where it broke. Who can find the fault in a porridge?

    Choose one who knows the road and cares whether you arrive. Listen well, decide, and keep hold of your donkey.
  - >-
    She is the first light of evening and the last of morning, and we named her for love before we learned that she
    would crush us, scald us and dissolve what remained. Many have concluded that Venus is best admired from a distance.
    I say we must go back to her, and that the horror is the reason.

    Here are two worlds, kneaded from the same dust, of nearly the same girth, set side by side at the same fire. They
    even hold comparable stores of carbon. But ours lies mostly locked in stone, laid down with the help of the seas,
    while hers hangs overhead in a sky as heavy as deep water. Did she once have seas, and lose them? If she never did,
    then Earth was lucky at birth. If she did, then a temperate world can die, and there is a threshold somewhere whose
    position we do not know. I can think of few questions whose two answers differ more, and no amount of gazing will
    decide between them. The testimony is in her air and her highland rocks, under clouds our eyes cannot pierce.

    It cannot be done, say the prudent. But it has been done! Soviet engineers set machines on that ground half a
    century ago and received photographs, using electronics that would shame a modern toy. We now have circuits that
    have run for weeks in ovens built to imitate her. Shall we call impossible, with better tools, what our grandparents
    managed with worse?

    And it costs too much, say the thrifty. I ask for no city in the clouds and no martyr in a pressure suit, only for a
    few stout robots, at a few dollars a citizen.

    When the house next door, built to the same plan as yours, has burned to the ground, it is no idle curiosity to walk
    over and ask how the fire began.
  - >-
    The brochure is magnificent. Silver airships drift through the golden clouds of Venus, and brave men and women gaze
    from the windows. Before the public is asked to pay for this expedition, someone ought to ask the dull question of
    what they will be gazing at.

    Fog. They cannot land, for the ground would kill them sooner than they could describe it. They cannot step outside
    and chip a rock. The whole case for sending a human being anywhere is that a geologist on foot can notice in a
    minute what a robot misses in a month, and Venus is the one destination that cancels the advantage entirely. Our
    heroes would cross millions of miles to sit in a sealed room and read instruments, an occupation available in
    Houston.

    Nor would they travel on their own allowance. A crew must be fed, shielded and brought home, and when such a program
    overruns, as it will, nobody dares economize on the lives aboard. The money is taken from whatever cannot die: the
    telescope, the ice probe, the unglamorous satellite that measures our own rising seas. We have seen it before, when
    the shuttle's bills came due and planetary missions all but ceased for a decade. The great Venus adventure would be
    launched in the name of science and would eat science for fuel.

    We shall be told that explorers have always defied danger, and Magellan will be brought out and dusted. But Magellan
    had to go in person because there was no other way to send his eyes. Had he owned a machine that could circle the
    globe and report, he would have been a criminal to lose two hundred sailors on the errand. Risk is noble when it
    buys something that cannot be had without it.

    Let Venus keep her clouds a while longer. Courage is too precious to spend on a view of fog.
  - >-
    In the last winter of her life my grandmother did not know my name, but she knew all of "The Lake Isle of
    Innisfree." Some teacher had put it into her at the age of ten, and there it stood, eighty years on, the one lit
    room in a darkened house. I rise to argue that schoolchildren should still learn poems by heart.

    Why store, we are asked, what any telephone can fetch? Because you can fetch only what you already know you want.
    Nobody at a graveside searches for a line he has never met. The remembered poem comes unsummoned; it has been
    waiting for the day your life catches up with it. That is also the answer to those who complain that the child
    cannot fully understand it. Of course she cannot. We buy children's coats too large for the same reason.

    We are told, next, that memorising is the enemy of thinking. Try it. Get a line wrong, say "quiet" where the poet
    said "peace," and feel the rhythm stumble. At once you are asking why it had to be that word and no other, which is
    the whole business of criticism. A pupil can hunt a sonnet for metaphors without once reading it through. She cannot
    learn it without passing through it thirty times.

    I grant that the old way had its cruelties: the stammering boy, the silent room, the ruler. But those were the
    cruelties of forced performance. Let him choose his poem, and let him say it to the teacher alone, if he likes,
    while the others are at lunch.

    One poem a term, then. Ten minutes a week. By sixteen a child would have some thirty of them, and I can think of
    little else we teach that has so good a chance of being there at ninety.
  - >-
    Madam Speaker, we do not ask a child what her father earns before we hand her a textbook. We do not means-test the
    chair, the radiator or the teacher. The law compels her to be in the building for seven hours, and we supply what
    those hours require, until noon, when we suddenly ask to see the family accounts. This side of the House says that
    school lunch should be free to every child.

    The opposition asks why we should feed the banker's son. It is their best question, so let me answer it. We feed him
    because every device for excluding him excludes somebody else. Draw an income line, and just above it stands a
    mother who took an extra shift and lost more in lunches than she gained in wages. Print a form, and there is a
    father who cannot read it, or who would rather die than sign it. Assess in September, and the factory closes in
    November. As for the banker, we have an excellent means of making him pay. It is called income tax, and it does not
    operate in front of his child's friends.

    They say the money belongs in the classroom. But where do they suppose the lunch goes? It goes to double
    mathematics. We have already paid for that lesson, and a hungry pupil receives perhaps half of it. When Sweden
    extended free lunches across its primary schools in the decades after the war, economists were later able to follow
    the children into adulthood. They grew taller, studied longer and earned more, and the poorest gained the most.

    I carried the free-meal ticket myself. It was blue, and everyone else's was white, and for most of one year I told
    my friends that I was not hungry. Make the lunch free for all of them. I beg to propose.
  - >-
    The county proposes to close Harrow Bridge Primary, which has forty-four pupils, and to save ninety thousand pounds
    a year. This newspaper has no quarrel with arithmetic. We ask only that the sum be finished.

    Subtract, first, the bus, which must be hired every school day for ever. Subtract the extra classroom at Eastleigh,
    which is full already. Then consider an item that appears in no column because it is paid by five-year-olds: forty
    minutes each way, which over seven years comes to some seventeen hundred hours. The child who must catch that bus
    cannot stay for choir or for help with her reading. The parent without a car will not be at the gate, where small
    worries are mentioned before they become large ones.

    The council replies that numbers are falling and it must follow the families. But families also follow the school.
    What young couple will buy a house in a village without one? Up the valley at Stainby the school closed twelve years
    ago; the shop lasted four more, and the county now sends carers out there, at considerable expense, to do what
    younger neighbours once did for nothing. A gardener who stops watering a plant because it is small will certainly be
    proved right about its prospects.

    We do not say that every small school must live. If the children were badly taught, no amount of ivy would justify
    it, and there is a size below which a child has too few friends. But the inspectors rate this school good, and its
    real extravagance, a head teacher and an office to itself, could be cured by sharing both with Eastleigh. Let one
    adult make the journey in place of forty-four children.

    Councillors should try that first, and keep Harrow Bridge open. If they are wrong, they can close it in five years.
    Nobody ever reopens one.
  - >-
    Every pleasure our ancestors knew came with an edge. The chapter ended, the record hissed to a stop, the candle
    drowned in its own wax. And at that edge a small voice had time to ask: shall I go on? The engineers of our video
    platforms have found that edge and sanded it away. I say that on children's accounts, autoplay and the endless feed
    should be switched off by law.

    Do not tell me that this is merely a matter of willpower. Willpower needs an occasion. When the next clip begins
    before the last has faded, continuing takes no decision at all, while stopping takes a fresh one every fifteen
    seconds. My nephew, who is twelve, told me after three such hours that he had not enjoyed the last two. Consider
    that sentence. We are used to protecting children from things they want too much. Here is a thing he did not even
    want.

    Leave it to the parents, say the companies. But on one side of this contest is a tired woman making dinner, and on
    the other is a firm that can test a thousand variations on millions of children and keep whichever holds them
    longest. Nor can any one firm afford to relent, for the minutes it gave up would flow straight to its rival. When
    decency is a competitive disadvantage, that is exactly the moment for a rule which binds them all.

    And where is the censorship? Not one video would be removed. The child who wants another may have it, by the heroic
    exertion of lifting a finger. Some will lie about their age, and some will press the button until dawn. But if the
    pause would make no difference, why was so much money spent abolishing it? Give children the edge back. Let the
    thing end, and let them be asked.
  - >-
    Members of the board, you have been offered cameras that will recognize the face of everyone who enters our schools,
    and you have been told that they will keep our children alive. I have two daughters in this district. If I believed
    that, I would climb the ladder and install them myself. I ask you to vote no.

    Think about how the machine works. It compares each face with a list of people who should not be here. But who
    commits the horrors we all fear? Most often a current student, who is on no list, and who is supposed to walk
    through that door. The system would look him full in the face and find everything in order. Whom, then, will it
    stop? Federal testing has found that many of these programs falsely match Black faces more often than white ones.
    Two thousand people cross our thresholds every morning. Sooner or later an alarm will send an armed officer, heart
    pounding, toward somebody's father who has come with a forgotten trumpet.

    And when the years pass and no villain appears, do you imagine so costly an instrument will be left idle? It will be
    asked who skipped class, then who joined the walkout, then who keeps visiting the counselor. Each request will sound
    reasonable. Lockport, New York, spent well over a million dollars on such a system, and the state has since banned
    the technology from its schools.

    Here is what we do know. When the Secret Service studied school attacks, it found that in most cases someone,
    usually another child, knew something beforehand. Our best alarm is a fifteen-year-old who trusts an adult enough to
    speak. This contract would pay for four counselors.

    Refuse the cameras, fix the lock on the gym door, and hire people who will recognize our children's faces because
    they know them.
  - >-
    Imagine a footrace in which certain runners start ten yards ahead because their fathers once ran well on the same
    track. You would not call that a tradition. You would ask for your money back. Yet many of our proudest universities
    favor the children of their alumni, and I stand to urge that legacy admissions be abolished.

    My opponents call it a mere tiebreaker among the qualified. Some tiebreaker! Economists who examined the records of
    the most selective colleges found legacy applicants admitted at several times the rate of others with comparable
    credentials. And the same applicants, when they tried equally selective colleges their parents had not attended, did
    scarcely better than anyone else. Their special merit, it seems, is visible from only one campus. But grant that it
    is a tie. Two students arrive at the same score, one from a house full of books and graduates, the other from a
    house where she translated the electric bill. Which has shown more? If we must break the tie, by what logic do we
    break it for the one who had the help?

    Then comes the whispered argument: the money. Alumni give in hope, and their gifts pay for scholarships. I respect
    this more, because it is at least candid. But MIT gives no such preference and is not noticeably destitute. Johns
    Hopkins dropped it, enrolled more low-income students, and went on raising money. Besides, if a donation is really a
    payment for a child's advantage, why is the taxpayer subsidizing it as charity? They may call it a gift or they may
    call it a price. They cannot have both. The children of graduates will do splendidly; many will get in regardless,
    and will have the pleasure of knowing they deserved to. Bring them back to the starting line, and end the legacy
    preference.
  - >-
    There are children in this town who have been taught the name of the galaxy they live in and have never seen it. It
    is there every clear night, a river of pale fire from one horizon to the other, and we have hidden it behind the
    glow of an empty car park. I ask that we shade our street lamps, and dim them after midnight.

    If the stars were the only loss, you might call me sentimental. But go and stand beneath a lamp in June and watch
    the moths wheel until they drop. Those are the night shift of our orchards, and their young are what the blue tit
    feeds to hers. Researchers in southern England who compared lit hedgerows with dark ones along the same roads found
    about half as many caterpillars under the lamps. We are running a trap on every verge, and paying for the
    electricity.

    I know what is said in reply, and I do not mock it. A woman walking home from a late shift wants to see who is ahead
    of her. She should. But glare is a poor servant to her: a fierce bare lamp shrinks the pupil and makes each shadow
    beyond it blacker. And what protection does she get from the light that is thrown upon the clouds? A study of some
    sixty councils in England and Wales that reduced their lighting found no overall rise in crime or collisions. Keep
    the junctions and the station path bright, by all means, and let her help choose which others.

    What I propose is only what each of us does at home. We put a shade on the lamp, we point it at the page, and we
    turn it down when the house has gone to bed. Let the town do likewise. Of all the damage we have done to the natural
    world, this alone is mended the instant we stop.
  - >-
    Somewhere in this city, this morning, a cook woke with a fever and a churning stomach and did a sum. On one side was
    a day's wage; on the other, the rent. Then he got up, went to work, and made your salad. I speak for a law
    guaranteeing paid sick days to every worker.

    Do not blame the cook. We have put up a sign telling him to stay home when he is ill, and we have arranged to fine
    him a hundred dollars if he obeys it. And observe how perversely we have distributed the privilege. The accountant,
    who could cough all day in a closed office and harm no one, has paid leave. The people who touch our food, lift our
    toddlers and bathe our aged parents very often have none. If a virus had been invited to draft our labor code, it
    could hardly have asked for more.

    Business cannot afford it, we hear. Let us do that sum as well. Five days in a working year of two hundred and fifty
    is two percent of wages, and that is if everyone takes them all, which most do not. Against this set the Monday on
    which one sick employee becomes Thursday's four. I accept that for a diner on thin margins even two percent pinches.
    That is why it must be a law, so that the decent owner is not undercut by the one across the street.

    Will somebody, someday, call in sick and go fishing? He will. I am prepared to bear the thought. For when American
    cities and states adopted these laws, researchers watched the rates of flu-like illness fall, and I would rather pay
    for one man's trout than for an outbreak in my mother's nursing home.

    We are paying for sick days already, in other people's sickness. Let us pay for the first one, and let the cook stay
    in bed.
  - >-
    Two drivers pass the same school at the same reckless speed, and each is fined two hundred pounds. For the first, a
    cleaner, it is the month's groceries. For the second, it is less than he spent on the lunch he is hurrying from. The
    law believes that it has treated them equally. I submit that it has punished one and sold the other a permit, and
    that speeding fines should be set in proportion to income.

    What, after all, is a fine for? It is not a bill for damage; the child at the crossing was, this time, unharmed. Its
    sole purpose is to sting enough that the foot eases next time. A fine is a dose, and no physician gives the same
    dose to a jockey and a heavyweight and calls the result equality. Set it low, and the rich do not feel it. Set it
    high, and the poor cannot pay, and we spend more on bailiffs than we ever collect.

    The same offence, cries the opposition, deserves the same penalty! I agree entirely. When we send two men to prison
    for a month, the surgeon loses far more money than the labourer, and nobody proposes releasing him after two days to
    even things up. We take the same slice of each life. Ten days' income from each driver is precisely that principle.

    Nor is this a fantasy. Finland has levied such fines for a century, and now and then a millionaire receives a
    six-figure ticket and the world's newspapers gasp. I notice that he had an easy way of avoiding it. There will be
    difficulties, certainly, with those who hide their earnings; so keep a minimum, and keep the penalty points. We do
    not abandon income tax because some people lie. A car strikes a child with the same force whoever owns it. Let the
    fine strike with the same force too.
  - >-
    For a hundred years we have fought every fire in these mountains, and we have won nearly every time, and our
    victories are lying all over the forest floor. Needle upon needle, limb upon limb, they are stacked as high as a
    man's waist. Neighbors, I ask you to support the prescribed burns, smoke and all.

    Cut an old ponderosa and you can read its diary: a small scar every ten years or so, where a low flame passed
    through, ate the litter and left the tree standing. Lightning set some of those fires, and Native people, who knew
    their business, set others. Then the scars stop. We thought we had canceled the debt, and we had only stopped making
    the payments. Now the thickets that would have burned as seedlings form a ladder into the crowns, and a fire in the
    crowns cannot be fought by anyone.

    You will say that the smoke is bad for your lungs. It is; my own son carries an inhaler. But a planned burn gives me
    three days' warning and a wind chosen to blow away from town. The wildfire two summers ago gave us five weeks of
    brown noon, and did not consult the forecast.

    You will say that burns can escape. Rarely, they do, and the one that got loose in New Mexico in 2022 destroyed
    hundreds of homes. I will not wave that away. Demand strict weather limits, demand crews who stay until the ashes
    are cold, demand prompt payment for any loss. But remember that an official is blamed for the fire he lights and
    never for the fuel he leaves, and so he has every temptation to do nothing. We should not add to it.

    This forest is going to burn. We may have it on a damp morning in October, with the engines standing by, or on some
    August night of its own choosing.

    I choose October.
  - >-
    No statesman dreams of having a public lavatory named after him, which may be why our town, which once had nine, now
    has two. The subject raises a snigger, and the snigger has made it the easiest cut in the budget. We intend to be
    serious about it. The council should reopen the public toilets.

    Every one of us leaves home on a leash, whose length is the time we can last. In youth it is so long that we never
    feel the collar. But it shortens with pregnancy, with a toddler, with a bad prostate or a water tablet, until it
    will no longer reach the high street. One of our readers, aged eighty-one, drinks nothing after breakfast on the
    days she shops. Others have simply stopped coming. They hold no demonstrations, for the obvious reason, and so the
    council records that there has been little complaint.

    Use a cafe, say the councillors. That is to charge three pounds for a bodily necessity, and to appoint a
    nineteen-year-old barista judge of who looks respectable enough. And what of the delivery driver at six in the
    morning, or the crowd at midnight? The need does not close when the building does. It moves to the shop doorways,
    which we then pay to have hosed.

    It is true that the old toilets were vandalised, and that people took drugs in them. They became so after the
    attendants were dismissed. We removed the person who kept order, and then cited the disorder as grounds for closure.
    Three sites, properly staffed, would cost less than last year's campaign to attract visitors to the town centre, and
    might allow those visitors to stay for more than two hours.

    The Victorians, who could scarcely bring themselves to name the thing, built it in marble and brass. We can talk
    about anything. Surely we can manage to unlock the door.
  - >-
    It is slow, it is costly, and it entrusts the gravest of decisions to twelve people chosen for having no
    qualifications whatever. All this is said against the jury by those who would clear our crowded courts by letting
    judges sit alone. All this is true. I ask you, nonetheless, to keep trial by jury for every serious charge.

    Consider what a trial usually turns upon. Seldom a subtlety of law; nearly always, who is lying? In that science
    there are no degrees. When I served, the prosecution made much of the fact that the accused had four hundred pounds
    in his sock. It seemed damning to me, until a scaffolder among us remarked that he was paid in cash and kept it in
    the same place. One judge, however wise, has lived one life. Twelve people have twelve sets of prejudices, I admit,
    but they must say them aloud to eleven others who do not share them.

    Consider, too, what repetition does to the mind. The judge has heard that excuse five hundred times, and four
    hundred and ninety times it was false. Heaven help the man for whom it is true! The jury is the only part of the
    machine that has not grown used to it.

    And there is a deeper reason. In 1670 a London jury was locked up without food for refusing to convict William Penn
    of preaching in the street, and still it refused. A government can appoint judges and promote them. It can offer
    nothing to twelve strangers who will be back at work on Monday. We may need that protection only once in a
    generation, but we cannot install it on the day.

    As for the delays, they are real, and cruel to victims. But courtrooms stand locked for want of staff, and trials
    collapse because the prison van is late. Mend those things. The twelve, in my experience, were there at nine.
