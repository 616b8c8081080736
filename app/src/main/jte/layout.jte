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
@if(!messages.isEmpty())
    <meta name="messages" content="${page.wordings(messages)}">
@endif
<title>${title} · Parlour</title>
<link rel="icon" href="/assets/site/logo.svg">
<link rel="stylesheet" href="/assets/site/parlour.css">
<link rel="stylesheet" href="/assets/site/controls.css">
@for(String style : styles.isEmpty() ? new String[0] : styles.split(" "))
    <link rel="stylesheet" href="/assets/${style}.css">
@endfor
@for(String script : scripts.isEmpty() ? new String[0] : scripts.split(" "))
    <script type="module" src="/assets/${script}.js"></script>
@endfor
</head>
<body>
@if(!bare)
    <header class="masthead no-print">
    <a class="skip" href="#main">${page.say("site.skip")}</a>
    <a class="brand" href="/"><img src="/assets/site/logo.svg" alt="" width="40" height="40">Parlour</a>
    <nav aria-label="Parlour">
    <a href="/games" aria-current="${page.isIn("/games") ? "true" : null}">${page.say("site.games")}</a>
    <a href="/stories" aria-current="${page.isIn("/stories") ? "true" : null}">${page.say("site.stories")}</a>
    <a href="/workshop" aria-current="${page.isIn("/workshop") ? "true" : null}">${page.say("site.workshop")}</a>
    <a href="/fill" aria-current="${page.isIn("/fill") ? "true" : null}">${page.say("site.fill")}</a>
    <a href="/rooms" aria-current="${page.isIn("/rooms") || page.isIn("/join") ? "true" : null}">${page.say("site.rooms")}</a>
    </nav>
    </header>
@endif
<main id="main" class="page-${width}">
${content}
</main>
@if(!bare)
    <footer class="colophon no-print">
    No accounts and no adverts. <a href="/host">${page.isHost() ? "You are the host" : "For the host"}</a>
    </footer>
@endif
</body>
</html>
