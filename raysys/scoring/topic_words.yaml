# Word stems, by the share of the essays on a typical prompt that use them. The first share stands for any higher one.
# jobs/topic_words.py counts them in the training part of PERSUADE 2.0 (Crossley et al.; CC BY-NC-SA 4.0).
0.25: >-
  abl all any aroun bad being belie com concl day diffe doing don even every examp feel get giv going good great hav
  help how idea just keep know learn lif lik lot mak many much need new now one only other out peopl perso real reaso
  say schoo see som someo somet still stude tak then ther thing think tim try use very want way well what why work
0.18: >-
  allow alway away back caus chang dont down each enoug find frien gett happe impor kid let liv long look mad mayb mean
  off over own plac possi probl put right sam show start talk teach too under world would year
0.12: >-
  actua again alrea anyth ask atten becom benef big call car certa child class compa compl consi creat doesn els end
  ever exper fact few futur hard high hom inste inter isn littl opini paren part pay point proba respo seem stay suppo
  sur tell test thoug two used using whol won
0.08: >-
  agre almos amoun anyon aren both bring chanc choic choos clos colle commu contr decid decis didn due dur easie effec
  eithe expla fac fami form found fun goe got grad hand happy her hop hour human imagi impro inclu infor issu job kind
  last lead lov major matte mind money noth onc order play posit rathe read reali requi shoul stat stop techn that thems
  thre today troub tru turn typ wrong yes
0.05: >-
  act activ add advan along answe begin bigge bit break build cant cas conce conti count cours deal defin depen diffi
  distr easi easy educa elect enjoy envir espec event extre fail far focu focus follo gam gener given grow helpf highe
  homew hous hug hurt incre insta invol later leav left level longe los main meet mov nic norma often oppor optio outsi
  parti pick plan pract prett produ progr proje prov provi quest resul rul run saf sav self sid simp simpl situa small
  smart sound speci spend sport stand stres stron stuff succe syste taken toget told towar usual video walk wast week
  wonde wont worry writ
0.03: >-
  abili accor actio addit adult affec age alon alot amaz anymo appro argum assig avera avoid bas basic becua behin body
  bor buy cam claim clear close commo con const conve cool corre could coupl curre cut devel disag eat effor encou etc
  exact expec extra eye facto fall fight figur fin final fit fiv fix forc four fre full furth group half happi head
  healt hear heard hold hones impac indiv insid known larg lesso limit liste lost math menti middl most multi nam near
  neces negat nobod non notic numbe old open pas pass past perfe phon pictu plu popul prepa prese preve pro proce publi
  purpo push putt quick quit reach recei relat respe rest rid risk room scien seen send sens serio set sever shar short
  sign simil singl sit sitt skill socia socie solv somew soon sort state step subje sugge teen text thank throu took
  topic tri trust unit usefu view wait wasn watch weath went whate wish word worth young
0.02: >-
  absol accom achie acros ago ameri anywa anywh app appea area argu behav book brigh busy chall check compu condi confi
  conse conta convi cost crazy dai dange didnt direc disco discu drama drop effic eight energ entir essay excep excit
  fair famil favor field fill finis forge gain gav goal gon gonna handl hang harde harm hat haven hopef horri hundr
  impos influ isnt itsel knew knowl lack lat lazy lett light lin list lower man membe mes milli minut mista mom momen
  natio natur night not occur offer offic older organ outco passa peer perio piec pleas plent polic poten power press
  profe prope prove quali ready recen regar regul relax rely remem resou rol ruin runn seven shap shown solut someb
  speak spot story strai strug study surro task team teena tend throw tir ton top total track trave trip unive unlik
  upon water weigh weren wid will wis withi worri
0.012: >-
  abov accep affor after ahead air alter among angry anima anybo apart appli appre arent artic aspec assis attem awar
  bar beacu becam beliv benif board bothe brain broug built bunch busin capab carry catch chara charg chos citiz clean
  colla comfo commi compr confu conne consu cover damag debat decad decre deser desig detai deter devic docto dolla door
  doubt dream driv dropp ear earn earth enter excel exist expen explo expre fast faste fault fello felt food forev forwa
  freed front ful girl gotte gover gradu guess guy habit heart held histo hospi ignor inspi intel inten intro inves item
  join kept key kill law leade lie loos low manag mater meant media medic menta metho minim mis miss moder month mothe
  motiv music neigh numer okay onto oppos paper path per perfo perha persp physi plann poor predi prefe previ prior
  promi propo prote pull quot rac rais rar rat react recog recor reduc relia remai sad safer saw scar sent sick signi
  siste six sleep slow spac spent sprea star stati stick stopp stor stuck stupi succ sudde suffe super surpr switc taugh
  ten term terri there thier till tool tough trans treat truth unfor upset valu valua vario visit whene worst
0.007: >-
  acade acces accid accou accur adapt admit advis agr aid alik anger annoy apply arriv art assum assur atlea attac attit
  autho autom avail aweso band basi baske beat beaut becas began bet beyon bill black blam block bond boost boy breat
  brok broke bully calm camer cance caree caref caugh centu circu city club combi comme compe compo condu confl conte
  cop corne court credi cross dad dat dead death dedic deep defen deman depre descr desir destr die diffr disad disap
  disli downs drast drink drug dumb earli eleme elimi emoti endle enfor ensur equal equip essen evolv excus expan exten
  fals famou fanta fat fear feeli fell fir flaw fly forth fourt frust funct fund gathe grand grant groun grown guara
  guard harmf harsh hasn heavi hey hit hol honor imag immed impre incor indep injur insti instr inven judg jump land
  large laugh led lette liter locat logic lucky lunch machi maint massi memor mess messa met mil minor mix model monit
  morn movi movy nin nowad objec obser obtai obvio occas origi outwe overw paid parag park party perce permi persu plane
  plant poepl preci pric princ priva privi promo proud pursu quiet rando rang reade recie recom refer refle regre relea
  remin remov repla repor repre reput resea resol restr retur revol rewar ridic ris road roll rough rush safet sat satis
  scary scena sched scor searc seat secur sell selv sente serv sett shock shut siz sligh smil socce someh somth staff
  stran stree stren striv studi styl suit sum summa summe survi suspe tabl tax telev their theor thirt tho thous threa
  tight tomor touch town train treme trick tutor twent twic ultim unabl unfai uniqu unnec usele valid varie vary vital
  voic vot wak wanna wear whoev win witch worke writt wrot yeah yell zon
0.004: >-
  absur abund abus accus ackno acqui addic addre adjus admin adopt adven adver advic afrai agree alcoh aliv aloud alrig
  altog analy annou anyti aris asid assoc aswel athle atmos attra awak awful awhil baby backg balan ball bank barle
  baseb becau bed befor behal belei belon below besid bette billi blank blind blood blow born botto bound bout box branc
  brand brill broad broth buddy budge bul bulli bump burde burn bus bye calcu carel carri cat categ cell cente certi
  chair chao cheap cheer chemi chill chose circl civil clari clock cloth clu coach cod cold color conci cook coole coope
  couch crack crash crim criti crowd cruci crush cry cultu curio curri custo danc dark data dear decen deepe defea defia
  degre demon deny depth despe desti detec devot died dinne disab disas disci discr disea displ disre disru dissa dista
  diver docum dog domin dos dosen doubl downf draw dread drive eacho eager eas econo ect edg embar embra emplo empty
  enabl engag engin engli enhan enorm enthu equat era error escap estab ethic evide exami excer exhau exit expos failu
  fak farth fashi fathe featu fee feed feet fifth fifty finan flat flow fool foot forei forem forgo forma forme fortu
  forty frequ fresh frida frigh fro fuel fulfi funny gas giant glad globa god goof grab grade grasp grate green grew
  groce guid guilt gym hall handy hassl hazar heat heavy heigh hello hid hidde highl himse hinde house hungr ice ideal
  ident ill illeg immen imple incom incon indic indus inevi infro initi innoc insan insig inst insur integ intre intri
  jail jok journ joy justi kick kinda lab lady langu lay lazin lean leg legal lengt lesse lifes lifet lift likey litte
  load local loud luck lying magni manda manne mark marke mas mat match matur maxim meanw measu meeti men mer micro
  minds miser mood moral movem mrs muscl nearb neat necce negle neith nerv nervo newer north nowhe occup odd onlin opera
  opino opion oppur ordin outlo outra outst overc overt pac pack pain panic par partn passi patie patte peac photo pil
  plain plat playe pleth polit pop porti posib posse post posti presi prete prim prima proc profi promp pron proof prosp
  psych punis pur rain ran rapid reass rebel recon red refus rejec relie relig remar repea repli reque reser reson resta
  retai revie rich ring risky robot rocke round rout routi rud sak sal scal screa scree seaso secon secre secti seek
  selec separ seper servi sessi settl sham shift shin ship sho shoot shopp shot showe shy sight signa sil silen since
  sixth skip sky smoot snack sol solid somed somep son soone sorry sould sourc spark spe spect speec split stabl stag
  stead steal stepp ston strat stret stric struc subst suces suck suita sun suppl surfa targe tech teh tha the thes thin
  thoro thr threw thril thriv thy tie tip titl toy trait trash tre typic unbel uncom unexp unhap unhea unkno unnee unrea
  unsaf unwan upcom updat ups urg usag utili vacat varia vast versa versi viola viole virtu visio wall war warm warn
  wasnt wat weak websi weeke weird welco wethe where who wil wild wind winte woman women wow wrap write york youth zero
