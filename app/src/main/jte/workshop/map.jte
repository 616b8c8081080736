<%-- The two parts of the map pane that change with the story. --%>
@param parlour.web.Page page
@param parlour.web.workshop.Picture picture
$unsafe{picture.svg()}
@template.map.outline(chart = picture.chart(), editing = true)
