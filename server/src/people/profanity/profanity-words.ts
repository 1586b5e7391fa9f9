// The built-in lists, in the form that `wordMatcher` reads. A stem that also begins or ends real
// names has no star: its profane forms are listed one by one.

const ENGLISH = `
  *fuck* fuk fuks fukin fuking fuker fck* fcuk* phuck* fuq stfu gtfo
  shit shits shite shitty shittier shittiest shitting shitted shitter shitters shitless shithead*
  shithole* shitface* shitbag* shitshow* shitpost* shitload* shitstorm* shitlord* shitstain* shitass
  *bullshit* *dipshit* *horseshit* *batshit* *apeshit* *holyshit* *eatshit* *dogshit*
  *bitch* biatch* *cunt cunts cunty cunting cuntface* cuntbag* twat twats *bastard* *bollock* wank wanks wanked *wanker* wanking
  ass asses *asshole* asshat* asswipe* *dumbass* jackass jackasses fatass smartass
  arse arses *arsehole* piss pissed pisses pissing pissoff
  cock cocks *cocksuck* dick dicks *dickhead* dickface bigdick *suckmydick* pussy pussies
  tit tits titty titties boob boobs boobies penis penises vagina vaginas anal anus
  cum cumming cumshot* jizz jizzed jizzing *blowjob* *handjob* *dildo *dildos *dildoes *gangbang* *masturbat* orgasm* orgy
  porn porno* *pornhub* pornstar* hentai milf milfs rape raped rapes raping rapist rapists
  whore* slut sluts slutty slutting slutface* douchebag* skank skanks
  *nigger* *nigga* *faggot* fag fags dyke dykes tranny trannies retard retards retarded
  chink chinks gook gooks kike kikes spic spics wetback* raghead* paki pakis`;

const SPANISH = `
  puta putas puto putos putita* putito* putada* *hijoputa* *hijodeputa* *hijueputa* hdp
  *mierda* joder jodete jodido* jodida* coño coños c0ño c0ñ0 cabron cabrona cabronas cabrones cabronazo*
  *gilipolla* *pendejo* *pendeja* chinga chingas chingar* chingad* chingate
  culo culos culero culeros culera culiao* polla pollas verga vergas follar cojones
  maricon maricones marica maricas mamon mamones malparid* pelotud* *conchatumadre* sudaca*`;

const INNOCENT = `
  shiite shiitic snigger niggard bastardi bastardill bastardear bastardelo bastarderia bastardar
  swanker rapped rapping rappe annal annus assess putto putta puttu mammon tiit babitch chingarande`;

const INNOCENT_PHRASES = [
  'cum laude',
  'moby dick',
  'van dyke',

  'blue tit',
  'pussy cat',
  'pussy willow',
  'spic and span',
  'chink in',
];

const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

const SELF_HARM = [
  'kys',
  'matate',
  'suicidate',
  'ahorcate',
  'go die',
  ...['kill', 'hang', 'neck', 'unalive'].flatMap((verb) =>
    ['yourself', 'your self', 'urself', 'ur self'].map((self) => `${verb} ${self}`),
  ),
];

export const MASKED = [...wordsOf(ENGLISH), ...wordsOf(SPANISH), ...SELF_HARM];
export const ALLOWED = [...wordsOf(INNOCENT), ...INNOCENT_PHRASES];
