// Lays out what pdf.py describes. Its texts are strings, which Typst shows as they are.
#let data = json(bytes(sys.inputs.data))
#let grey = luma(90)
#let line-height = 8mm
#let page-body = 297mm - 4cm
#let cover-height = 38mm  // with a note of two lines, and the gap under it

#set document(title: data.title)
#set text(font: ("Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"), size: 11pt, lang: "es")
#set par(spacing: 0.9em)
#show raw: set text(size: 8.5pt)
#show heading: set text(size: 12pt)
// The text font hides the hat of f̂ in the letter, and lacks a subscript j.
#show regex("\p{L}\u{302}"): it => math.equation(math.hat(it.text.codepoints().first())) + sym.wj
#show "ⱼ": sub(typographic: false, "j")

#let aside(body) = text(size: 9.5pt, fill: grey, body)

#let paragraph(item) = {
  if item.role == "heading" { block(sticky: true, above: 1.2em, strong(item.text)) }
  else if item.role == "math" { pad(left: 1.2em, item.text) }
  else if item.role == "result" { block(stroke: (left: 2pt), inset: (left: 6pt, y: 2pt), strong(item.text)) }
  else if item.role == "note" { block(aside(item.text)) }
  else if item.text.starts-with("• ") { list(..("\n" + item.text).split("\n• ").slice(1)) }
  else { block(item.text) }
}

#let data-table(item) = {
  set text(size: 10pt)
  table(
    columns: item.header.len(),
    stroke: 0.4pt + luma(160),
    inset: (x: 6pt, y: 4pt),
    ..if item.header.any(title => title != "") { (table.header(..item.header.map(strong)),) },
    ..item.rows.flatten().map(cell => table.cell(breakable: false, cell)),
  )
}

#let listing(item) = block(stroke: 0.4pt + grey, inset: 4pt, width: 100%, breakable: item.rows.len() > 45, grid(
  columns: (2.4em, 1fr),
  inset: (x: 4pt, y: 1.9pt),
  align: (right, left),
  fill: (_, row) => if item.rows.at(row).marked { luma(222) },
  ..item.rows.map(row => (text(fill: grey, raw(row.margin + " ")), raw(row.text))).flatten(),
))

#let outputs(item) = block(breakable: false, grid(
  columns: (1fr,) * item.outputs.len(),
  gutter: 8pt,
  ..item.outputs.map(output => block(fill: luma(243), inset: 6pt, width: 100%, {
    block(below: 0.6em, aside(output.title))
    raw(output.text, block: true)
  })),
))

// A picture's unit is a CSS pixel; it shrinks when its column is narrower.
#let picture(item) = layout(room => {
  image(bytes(item.svg), format: "svg", width: calc.min(room.width, item.width * 0.75pt))
})

#let panels(item) = block(breakable: false, width: 100%, {
  set align(center)
  set block(spacing: 0.5em)
  grid(columns: (1fr,) * item.columns, column-gutter: 4pt, row-gutter: 8pt, ..item.panels.map(panel => {
    if panel.title != "" { block(text(size: 10pt, strong(panel.title))) }
    picture(panel)
    if panel.note != "" { block(text(size: 9.5pt, panel.note)) }
  }))
  if item.legend != none { picture(item.legend) }
  if item.caption != "" { block(aside(item.caption)) }
})

// At its own size, unless that is wider than the page or taller than a third of it.
#let bank-image(item) = layout(room => {
  let data = bytes(item.bytes)
  let own = measure(image(data))
  image(data, width: calc.min(own.width, room.width, own.width * (page-body / 3 / own.height)))
})

#let tick-box(label) = grid(columns: 2, gutter: 5pt, square(size: 8pt, stroke: 0.6pt), label)
#let blank(width) = box(width: width, stroke: (bottom: 0.5pt), outset: (bottom: 2pt))

#let request(item, line-height: line-height) = block(breakable: false, width: 100%, above: 1.2em, {
  grid(columns: (1fr, auto), gutter: 8pt, strong(item.prompt), aside(item.points))
  if item.options != () {
    let in-a-row = item.options.map(option => option.clusters().len() + 8).sum() < 80
    let columns = if in-a-row { item.options.len() } else { 1 }
    pad(left: 1em, grid(columns: columns, column-gutter: 2em, row-gutter: 0.8em, ..item.options.map(tick-box)))
  }
  if item.result {
    v(item.lines * line-height)
    align(right)[Resultado: #blank(7cm)]
  } else {
    for _ in range(item.lines) {
      block(height: line-height, width: 100%, spacing: 0pt, stroke: (bottom: 0.4pt + luma(170)))
    }
  }
})

#let guide(item) = block(breakable: false, fill: luma(243), inset: 6pt, width: 100%, spacing: 0.6em, {
  set text(size: 9.5pt)
  block(below: 0.6em, strong(item.title))
  list(..item.lines)
})

#let cover(item) = {
  block(below: 0.7em, text(size: 18pt, strong(data.title)))
  block(item.facts)
  if item.note != "" { block(aside(item.note)) }
  if item.signed { block(above: 1.8em)[Nombre: #blank(1fr) #h(1em) Fecha: #blank(2.5cm) #h(1em) Nota: #blank(1.5cm)] }
}

#let sheet(item) = {
  pagebreak(weak: true)
  show heading: set text(size: 18pt)
  heading(item.title)
}

#let lesson(item) = block(sticky: true, width: 100%, above: 2em, stroke: (bottom: 0.8pt), inset: (bottom: 4pt), {
  heading(level: 2, text(size: 14pt, item.title))
})

#let in-columns(item) = block(breakable: false, inset: (left: 1.2em), raw(item.text, block: true))

#let drawers = (
  text: paragraph, table: data-table, listing: listing, outputs: outputs, figure: panels, image: bank-image,
  request: request, guide: guide, cover: cover, sheet: sheet, lesson: lesson, columns: in-columns,
)
#let draw(items) = for item in items {
  if item.type != "together" { drawers.at(item.type)(item) } else {
    let body = draw(item.items)
    layout(room => block(width: 100%, breakable: measure(body, width: room.width).height > page-body, body))
  }
}

#let banner(item) = block(sticky: true, width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 4pt), grid(
  columns: (auto, 1fr, auto), gutter: 8pt, align: bottom, heading(item.title), aside(item.kind), item.points,
))

// An exercise that takes up to `whole` of a page is not split; a longer one keeps its opening together if it can.
#let exercise(item) = layout(room => {
  let (opening, rest) = (banner(item) + draw(item.opening), draw(item.rest))
  let taller(body, share) = measure(body, width: room.width).height > share * page-body
  block(width: 100%, breakable: taller(opening + rest, item.whole), {
    block(width: 100%, breakable: taller(opening, 0.85), opening)
    rest
  })
})

#let is-request(item) = item.type == "request"
#let is-critique(item) = item.opening.any(is-request) and item.opening.any(piece => piece.type == "listing")

// Read down each column.
#let packed-output(item) = block(fill: luma(243), inset: 6pt, width: 100%, {
  let output = item.outputs.first()
  let lines = output.text.split("\n")
  let count = calc.max(1, calc.floor(80 / (calc.max(..lines.map(line => line.clusters().len())) + 3)))
  let columns = lines.chunks(calc.ceil(lines.len() / count)).map(chunk => raw(chunk.join("\n"), block: true))
  grid(columns: columns.len() + 1, column-gutter: 1.4em, aside(output.title), ..columns)
})

// A script is answered with it in sight: the lines to write on close up until all of it fits in `height`.
// If it still does not, the parts move to the next page together.
#let critique(item, height) = layout(room => {
  let items = item.opening + item.rest
  let statement = banner(item) + for piece in items.filter(piece => not is-request(piece)) {
    if piece.type == "outputs" { packed-output(piece) } else { draw((piece,)) }
  }
  // More lines for a longer model answer would give away a second fault.
  let parts(spacing) = text(size: 9.5pt, for part in items.filter(is-request) {
    request(part + (lines: calc.min(part.lines, 3)), line-height: spacing)
  })
  let fits(spacing) = measure(statement + parts(spacing), width: room.width).height <= height
  let spacing = (line-height, 7mm, 6mm).find(fits)
  let whole = block.with(width: 100%, breakable: false)
  if spacing != none { whole(statement + parts(spacing)) } else {
    block(width: 100%, breakable: measure(statement, width: room.width).height > height, statement)
    whole(parts(line-height))
  }
})

#for booklet in data.booklets {
  set page(paper: "a4", margin: 2cm, footer: context aside[#booklet.label #h(1fr) #counter(page).display()])
  counter(page).update(1)
  for (index, item) in booklet.body.enumerate() {
    if item.type != "exercise" { draw((item,)) } else {
      v(1.9em, weak: true)
      if is-critique(item) { critique(item, page-body - if index == 1 { cover-height } else { 0mm }) } else { exercise(item) }
    }
  }
}
