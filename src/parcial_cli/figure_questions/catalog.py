"""The figure generators by name. A generator's module, and so numpy, is imported only when it draws."""

from importlib import import_module

from parcial_cli.exercise.exercise import Content

_GENERATORS = {
    "polinomios": ("boundaries", "polynomial_degrees"),
    "fronteras": ("boundaries", "three_families"),
    "svm-gamma": ("boundaries", "svm_gamma"),
    "svm-c": ("boundaries", "svm_cost"),
    "profundidad": ("curves", "tree_depth"),
    "etapas": ("curves", "boosting_stages"),
    "epocas": ("curves", "network_epochs"),
    "atributos": ("curves", "subset_size"),
    "miembros": ("curves", "forest_or_boosting"),
    "tasas": ("curves", "learning_rates"),
    "nucleo-y-arco": ("groupings", "methods_on_core_and_arc"),
    "anillos": ("groupings", "methods_on_rings"),
    "lunas": ("groupings", "methods_on_moons"),
    "enlaces": ("cluster_choices", "linkages"),
    "corte-dendrograma": ("cluster_choices", "dendrogram_cut"),
    "codo": ("cluster_choices", "elbow"),
    "k-distancias": ("cluster_choices", "dbscan_radius"),
    "scree": ("representations", "scree"),
    "direcciones": ("representations", "principal_direction"),
    "coseno": ("representations", "nearest_by_cosine"),
    "mapas": ("representations", "activation_maps"),
    "confusion": ("evaluation", "confusion_matrix"),
    "folds": ("evaluation", "fold_scores"),
    "fuga": ("evaluation", "leaky_selection"),
}
NAMES = tuple(_GENERATORS)


def draw(name: str, seed: int) -> Content:
    """The statement with its figure, the readings asked of it, and what the experiment found."""
    module, function = _GENERATORS[name]
    content: Content = getattr(import_module(f"parcial_cli.figure_questions.{module}"), function)(seed)
    return content
