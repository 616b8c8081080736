@import gg.jte.Content
@import parlour.web.Page
@param Page page
@param String title
@param Content content
@param String styles = ""
@param String scripts = ""
@param String messages = ""
@param String width = "usual"
@param boolean bare = false
<!DOCTYPE html>
<html lang="${page.language().tag()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="csrf" content="${page.csrf()}">
<meta name="sitting" content="${page.sitting()}">
$unsafe{page.wordings(("site reading " + messages).strip())}
<meta name="languages" content="${page.languages()}">
<title>${title} · Parlour</title>
<link rel="icon" href="/assets/site/logo.svg">
<link rel="stylesheet" href="/assets/site/parlour.css">
<link rel="stylesheet" href="/assets/site/frame.css">
<link rel="stylesheet" href="/assets/site/controls.css">
<link rel="stylesheet" href="/assets/site/reading.css">
@for(String style : styles.isEmpty() ? new String[0] : styles.split(" "))
    <link rel="stylesheet" href="/assets/${style}.css">
@endfor
<script type="module" src="/assets/site/site.js" blocking="render"></script>
@if(page.member().isPresent())
    <meta name="pupil" content="${page.member().get().id()}">
    <script type="module" src="/assets/classes/signed-in.js"></script>
@endif
@for(String script : scripts.isEmpty() ? new String[0] : scripts.split(" "))
    <script type="module" src="/assets/${script}.js"></script>
@endfor
</head>
<body>
<div class="too-old" hidden>${page.say("browser.too-old")}</div>
@if(page.member().isPresent() && !(bare && width.equals("full")))
    <aside class="signed-in no-print" aria-label="${page.say("site.signed-in")}">
    <a href="/me"><bdi>${page.member().get().name()}</bdi></a>
    @template.finish(page = page)
    </aside>
@elseif(page.signedInElsewhere() && !page.isIn("/me") && !page.isIn("/classes") && !(bare && width.equals("full")))
    <aside class="signed-in no-print" aria-label="${page.say("site.signed-in")}">
        <a href="${parlour.web.Links.of("/me", "next", page.path())}">${page.say("classes.signIn.again")}</a>
    </aside>
@endif
@if(!bare)
    <header class="masthead no-print">
    <a class="skip" href="#main">${page.say("site.skip")}</a>
    <a class="brand" href="/"><img src="/assets/site/logo.svg" alt="" width="40" height="40">Parlour</a>
    <nav aria-label="Parlour">
    <a href="/stories" aria-current="${page.isIn("/stories") ? "true" : null}">${page.say("site.stories")}</a>
    <a href="/workshop" aria-current="${page.isIn("/workshop") ? "true" : null}">${page.say("site.workshop")}</a>
    <a href="/fill" aria-current="${page.isIn("/fill") ? "true" : null}">${page.say("site.fill")}</a>
    <a href="/games" aria-current="${page.isIn("/games") ? "true" : null}">${page.say("site.games")}</a>
    <a href="/rooms" aria-current="${page.isIn("/rooms") || page.isIn("/join") ? "true" : null}">${page.say("site.rooms")}</a>
    <a href="${page.isIn("/classes") || (page.isHost() && page.member().isEmpty()) ? "/classes" : "/me"}" aria-current="${page.isIn("/me") || page.isIn("/classes") ? "true" : null}">${page.say("site.class")}</a>
    @if(page.isHost() && page.member().isEmpty())<a href="/host" aria-current="${page.isIn("/host") ? "true" : null}">${page.say("site.host")}</a>@endif
    </nav>
    <div data-reading-menu></div>
    </header>
@endif
<main id="main" class="page-${width}">
@if(bare && !width.equals("full"))<div data-reading-menu></div>@endif
${content}
</main>
<div class="floating no-print" role="status"><p id="unreachable" class="notice" hidden>${page.say("site.unreachable")}</p></div>
@if(!bare)
    <footer class="colophon no-print">
    <span>${page.say("site.promise")} <a href="/host">${page.isHost() ? page.say("site.is-host") : page.say("site.for-host")}</a></span>
    @if(page.member().isEmpty())@template.finish(page = page)@endif
    </footer>
@endif
</body>
</html>
