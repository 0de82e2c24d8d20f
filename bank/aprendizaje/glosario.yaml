# Their stems would otherwise be read as «media» and «modo».
glosario:
  sinonimos:
    mediana: [medianas, median]
    moda: [mode]
