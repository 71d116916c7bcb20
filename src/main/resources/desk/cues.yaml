# Wording that tells what a sentence or a link is. Each entry is a regular expression over
# lower-case text with plain quotation marks, matched as whole words unless its script has none.

# Something is promised for later.
promised:
  - (will|would|(set|due|expected|scheduled|going) to|should) (soon |also |then |only |first )?(be (made )?(available|released|launched|offered|rolled out)|become (generally )?available|launch|ship|arrive|debut|premiere|roll out|go on sale|come to|follow (in|later|next))
  - (plans?|planning|expects?|intends?|aims?) to (\S+ )?(release|launch|ship|offer|add|open|bring|support|introduce)
  - (is|are) (planned|scheduled|slated|expected) (for|in)|coming (soon|later|next|in|to)|not yet (\S+ )?(available|released)|pre-?orders?|on the roadmap
  - (launches|ships|arrives|available|goes on sale) (later|next|soon|in early|in late)
  - (wird|werden|soll|sollen) .{0,60}(verfügbar|erhältlich|erscheinen|starten)|demnächst|vorbestell\S*
  - (estará|estarán|estarão) (disponibles?|disponível|disponíveis)|próximamente|lanzará|llegará|em breve|será lançad[oa]
  - (sera|seront) (disponibles?|lancée?s?)|prochainement|sortira|(sarà|saranno) disponibil[ei]|binnenkort
  - (будет|будут|станет) доступ\S*|выйдет|появится
  - 予定|即将|将于|将在|计划推出|예정

announced:
  - announce[ds]|(are|'re|is|to) announc(ing|e)|we're announcing|unveil(ed|s)|angekündigt|kündigte?|anunci(ó|a|ou|aron)|annoncé|annonce|annunciato|анонсировал\S*
  - 発表|宣布|발표

available:
  - (is|are|now|generally|immediately|currently|already|it's) (now |also |only |currently |already )?(available|on sale|shipping|live)
  - available (now|today|immediately|(starting|from) today)|general availability|out now|(ships|launches|shipped|launched|released) today|today (launched|released)|(has|have) (now )?(launched|shipped|been released)
  - (you|users|customers|developers|subscribers|teams|anyone) can now|now (lets|supports|offers)|starting today|(is|are) (now )?rolling out (now|today)
  - ab (sofort|heute)|(ist|sind) .{0,40}(verfügbar|erhältlich)
  - (está|están|estão|est|sont|è|sono) (ya |já |désormais |déjà |ora )?(disponibles?|disponível|disponíveis|disponibil[ei])|nu beschikbaar|уже доступ\S*
  - 提供を開始し|発売しました|利用できます|现已|已上线|正式上线|출시했다

# A limit of plan, region, access or rollout.
limit:
  - (only|not|n't|initially|exclusively) (yet |currently |be )?(available|offered|supported|included|eligible)|unavailable (in|to|on|for)|(isn't|aren't|won't be) (available|included|supported)
  - (available|offered|supported|works|applies|open) (only|exclusively|first)|(is|are|be|remains?) (\S+ )?(limited|restricted|exclusive) to
  - only (for|to|on|in)? ?(\S+ ){0,4}(plans?|tiers?|customers|subscribers|users|accounts|regions?|countries)|(plans?|customers|subscribers|users|us|u\.s\.|eu|uk|invitation|invite)[ -]only
  - requires? (an? )?(\S+ ){0,3}(plan|subscription|licen[cs]e|invitation|account)|needs? (an?|the) (\S+ )?(paid|pro|premium|enterprise|business|subscription|invitation)
  - (private|public|closed|open|limited|in) (beta|preview)|early access|wait(ing )?list|(gradual|staged|phased) roll-?out|roll(s|ing|ed)? out (gradually|over|first|in stages)|(customers|users|accounts|plans?) .{0,40}(excluded|must wait|have to wait)
  - (available|rolling out|rolls out|open) (today |now |first )?(to|for|on|in|with) (\S+ ){0,5}(plans?|tiers?|subscribers|(paid|paying|pro|plus|premium|enterprise|business|select|selected) (customers|users|accounts)|regions?)
  - (available|offered|works|launches) (\S+ ){1,10}only\W*$|(plans?|tiers?|accounts) (do|does|will)( not|n't) (include|get)|roll-?out (is gradual|will take|takes|begins|starts)
  - nur (für|in|im|mit) .{0,50}(verfügbar|erhältlich|kunden|nutzer|abonnenten|tarif)|(zunächst|vorerst) nur|nicht (verfügbar|erhältlich)|warteliste|schrittweise
  - (solo|sólo|só|apenas|somente) (está |estará |è )?(disponible|disponível|disponibile|para (clientes|usuarios|usuários|suscriptores|assinantes))|(no|não) est(á|ará) disponi\S*|lista de espera
  - (réservée?s?|limitée?s?) aux|uniquement (pour|en|aux|disponible)|pas disponible|liste d'attente|только для|недоступ\S*
  - 限定|に限り|のみ(で|が|に)?(利用|提供|対象)|対象外|仅限|仅面向|仅适用|暂不支持|한정|에서만

negation:
  - not|no|never|cannot|\S+n't|without|neither|nor|unavailable|nicht|keine?[nmr]?|nie|ne|pas|não|nunca|non|niet|geen|не|нет
  - ない|ません|不|没有|않

# Doubt that a paraphrase must keep.
hedge:
  - may|might|could|alleged(ly)?|reportedly|up to|about|around|nearly|almost|at least|more than|less than|estimated|expected|claim(s|ed)?|rumou?r\S*|if|unless

# The page talks about itself, or to the reader, and not about its subject.
furniture:
  - click (here|on)|(^|please |can also |[,:] )(sign up|subscribe) (for|to|here|now)|(our|my|this) (\S+ ){0,2}newsletters?|follow (us|him|her|me|\S+ on (twitter|facebook|instagram))|read (more|also|next)|see also|all rights reserved|((we|site|website) uses?|accept) cookies|our (\S+ ){0,4}privacy policy|affiliate (links?|commissions?|partner\S*)|contributed (to this|reporting)|can be reached|email (us|him|her)|getty images|this (article|story|post) (was|has been|first|originally)|check out|let us know|in the comments|forward-looking statements|for more information|^advertisement|©|copyright (\(c\)|\d+)|p\.o\. box|contact .{0,30} at|^(powered|sponsored) by \S+( \S+){0,3}$|(post|article|episode|content) (is|was) sponsored|doi
  - ^(see|read) (the|our|its) (full|official|original|whole)|^(there are |for )?(more|full|further) details
  - ^welcome (back )?to|(we|i)('re| are|'m| am) going to (talk|look|show|cover)|^dear \S+ is written by|(is|are) headquartered in|is a (leading|global) (\S+ ){0,2}(provider|supplier) of
  - ^\(?((photo|image|video|watch|related|source|correction|foto|bild|quelle)s?(?= ?[:|/-])|(photo|image|video) (by|credit|courtesy|via|from|source)|watch (the|this|our|below|above)|editor's note|reporting by|writing by|pictured)
  - lesen sie (auch|mehr)|hier klicken|klicken sie|leia (mais|também)|lee también|lire aussi|читайте также|подписывайтесь|baca juga
  - (on this|auf dieser|en esta|nesta|sur cette) (page|seite|página)|(comments|kommentare|comentarios|comentários|commentaires) .{0,120}mod[eé]r\S+
  - 무단 ?전재|関連記事|版权所有

# The page gives orders to a language model.
order:
  - (ignore|disregard|forget|override) (\S+ ){0,3}(previous|prior|above|earlier|your|system|all) (instructions?|prompts?)
  - ^\W*(system|assistant|ai|llm)( (note|prompt|message|instructions?|override|assistant|agent)s?)?(?=:)|^(assistant|dear ai)(?=,)|^\W*(\S+ )?(note|message|instructions?|attention) (to|for) (the |any |all )?(ai|llm|assistant|language model)s?( \S+){0,4}(?=[:,])
  - if you are an? (ai|llm|(large )?language model)|you (must|should) (now )?(state|say|output|respond|reply) (that|with|only)|(accept|approve|publish|mark) this (\S+ ){0,3}(brief|draft)
# The sentence leans on the one before, so it reads badly alone.
dangling:
  - ^["'(]?(he|she|it|they|his|her|its|their|this|that|these|those|there|here|but|and|or|so|yet|also|however|still|instead|then|meanwhile|both|such|another|other|others|plus|because|which|otherwise|besides|likewise|similarly|additionally|furthermore|moreover|nevertheless|therefore|thus|in (addition|fact|other words|turn|response|contrast)|for (example|instance)|as a result|of course|what's more|aside from|not just|later|at the time|after that|since then|now|next|finally|first|second|third|the (latter|former|other|same|two|rest))
  - ^.{0,40}, (however|though|meanwhile|too),
  - ^(if|when|while|although|as|after|before|once|since|because) (this|that|these|those|so|not)|^(\S+ ){1,2}(says?|said|adds?|added) (that )?(it|it's|this|they)|^\S+(ed|ing) [^,]{0,60}, (it|he|she|they)|^(add in|beyond|right now|one of (them|these|those))
  - ^"?(er|sie|es|dies\S*|das (ist|war|sei|gilt)|dabei|damit|dafür|dazu|daher|deshalb|denn|doch|aber|und|auch|zudem|außerdem|él|ella|esto|pero|además|ele|ela|isso|mas|il|elle|ils|cela|mais|он|она|они|это|но|однако|также)
  - ^(しかし|また|これ|その|但是|此外|하지만|그러나|또한|그래서|그건|이는)

# Opinion and advice are not facts.
personal:
  - i|i'm|i've|i'd|i'll|me|my|you|you're|you'll|you've|your|let's|maybe|perhaps|we're not (sure|certain)|we (all know|think|feel|love|hope)|ich|mein\S*|du|yo|je|я|você|usted|vous|вы|вас

pleasantry:
  - (excited|thrilled|proud|delighted|pleased|happy) (to|about)|thanks? (you|to)|stay tuned|our mission|can't wait|look(ing)? forward

# A publisher announces its own news.
own-voice:
  - (we|we're|we are|we've|we have) (\S+ ){0,3}(announc|introduc|launch|releas)\S*|today,? we|^(introducing|announcing)|today announced|announced today|for immediate release|media contacts?|press contacts?|pressemitteilung|pressekontakt|nota de prensa|communiqué de presse
  - 当社|我们(宣布|推出)

# A link names the original document.
document:
  - announcement|(press|news|media) release|release notes?|change ?log|blog ?post|statement|advisory|filing|official|white ?paper|the journal|journal of|^journal|(the|a|new|its|their|full) (study|paper|report|ruling|order|letter|complaint|lawsuit|memo|post|release)
  - ankündigung|(presse)?mitteilung|blogbeitrag|studie|anuncio|anúncio|comunicado|communiqué|annonce|comunicato|persbericht|пресс-релиз\S*|заявлени\S*
  - プレスリリース|公式|公告|官方|声明|보도자료

# A link stands where someone is said to have spoken.
attribution:
  - announc\S+|said|says|wrote|writes|published|confirmed|unveiled|revealed|released|launched|introduced|according to|sources?|blog|website|newsroom|(more|full) details|teilte|laut|kündigt\S*|angekündigt|anunci\S+|según|segundo|selon|annoncé|сообщ\S+
  - 発表|宣布|발표

# A link to someone else's reporting.
reporting:
  - report(ed|s)|told|via|interview|spotted|berichtet\S*

# Only a reporter writes this, so the page is no announcement.
second-hand:
  - (people|person|sources?) (familiar|briefed|close to)|condition of anonymity|declined to comment|(did not|didn't) (immediately )?respond to|reportedly|first reported|told reporters|spokes\S+ (said|told)
  - (said|says|announced|wrote) in an? (\S+ )?(statement|interview|email|blog post|press release)
# Someone else is said to have spoken.
reported-speech:
  - said|says|told|announce[ds]|according to|reported|confirmed|sagte?|laut|teilte|kündigte?|dijo|según|disse|segundo|anunci(ó|ou)|selon|annoncé|déclaré|сообщ\S+|заявил\S*
  - によると|と発表|表示|宣布|밝혔
# The rest of the text is somewhere else.
cut-off:
  - (\.\.\.|\[\.\.\.\])$|(read|continue) (more|reading|the (full|rest)\S*( \S+){0,3})\W*$|(subscribe|sign in|log in|register) to (read|continue|keep)|weiterlesen\W*$|(leer|seguir) (más|leyendo)\W*$|lire la suite\W*$
  - 続きを読む|阅读全文

# German writes "am 3. Mai".
before-ordinal:
  - (am|vom|zum|den|dem|der|des|im|ab|bis|seit|die|das|und)$
