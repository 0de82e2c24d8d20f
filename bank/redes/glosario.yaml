# Notation that the grader would otherwise split at the «y» or the «o».
glosario:
  sinonimos:
    residuo: [ŷ − y, ŷ - y]
    cero o uno: [0 o 1]  # two values, unlike «entre 0 y 1»
