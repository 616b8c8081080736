@if(!parlour.fill.print.Worksheets.hasHandwriting())
    <p class="hint">This copy of Parlour was built without its handwriting font, so the PDF has your words in italics.</p>
@endif
