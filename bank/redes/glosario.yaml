# Notation that the grader would otherwise split at the «y» or the «o».
glosario:
  sinonimos:
    residuo: [ŷ − y, ŷ - y, y_hat − y, y_hat - y, y_hat-y]
    cero o uno: [0 o 1]  # two values, unlike «entre 0 y 1»
    # The log-likelihood is maximised; only its negative is the cross-entropy.
    verosimilitud: [log verosimilitud, log likelihood]
    entropía cruzada: [log verosimilitud negativa, menos log verosimilitud, log likelihood negativo]
