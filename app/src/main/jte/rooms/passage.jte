@import parlour.story.play.Paragraph
@import parlour.web.Links
@param parlour.story.play.Turn turn
@param String pictures = ""
<div class="room-passage">
    @for(Paragraph paragraph : turn.paragraphs())
        @for(String image : pictures.isEmpty() ? java.util.List.<String>of() : paragraph.images())
            <img src="/stories/${Links.segment(pictures)}/images/${Links.segment(image).replaceAll("(%2F|%5C)+", "/")}" alt="${parlour.web.stories.Pictures.description(image)}">
        @endfor
        @if(paragraph.hasText())
            <p>@template.stories.prose(prose = paragraph.prose())</p>
        @endif
    @endfor
</div>
