<%-- A story on its sheet of paper. Only the first `shown` of its lines are sent. Styled by sheet.css. --%>
@import java.util.List
@import parlour.fill.FilledStory
@import parlour.web.fill.Sheet
@param FilledStory story
@param List<String> givenBy = java.util.List.of()
@param int shown = Integer.MAX_VALUE
<article class="sheet">
@if(!story.title().isEmpty())
    <h2 class="sheet-title">${story.title()}</h2>
@endif
@for(List<Sheet.Row> paragraph : Sheet.paragraphs(story, givenBy, shown))
    <p>
    @for(Sheet.Row row : paragraph)
        @if(row.start() == FilledStory.Start.LINE)<br>@endif
        <span class="${row.newest() ? "newest" : null}">@for(Sheet.Written answer : row.answers())@template.fill.answer(answer = answer)@endfor${row.rest()}</span>
    @endfor
    </p>
@endfor
</article>
