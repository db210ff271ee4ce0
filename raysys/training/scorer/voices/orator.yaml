# Model-written text in one voice: sentences of formula, by the move that they make, and then reasoned essays.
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
