<%-- Black on white whatever the theme, since some cameras read nothing else. --%>
@param parlour.web.QrCode code
@param String label
<svg class="qr" viewBox="0 0 ${code.side()} ${code.side()}" shape-rendering="crispEdges" role="img" aria-label="${label}">
    <rect width="100%" height="100%" fill="#fff"></rect>
    <path d="${code.path()}" fill="#000"></path>
</svg>
