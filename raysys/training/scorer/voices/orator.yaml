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
