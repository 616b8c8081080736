@param parlour.story.markup.Prose prose
$unsafe{parlour.story.view.ProseHtml.inline(prose)}