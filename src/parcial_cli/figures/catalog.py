"""The figure generators by name. A generator's module, and so numpy, is imported only when it draws."""

from importlib import import_module

from parcial_cli.exercise.exercise import Content

_GENERATORS = {
    "polinomios": ("ask_boundaries", "polynomial_degrees"),
    "fronteras": ("ask_boundaries", "three_families"),
    "svm-gamma": ("ask_boundaries", "svm_gamma"),
    "svm-c": ("ask_boundaries", "svm_cost"),
    "profundidad": ("ask_curves", "tree_depth"),
    "etapas": ("ask_curves", "boosting_stages"),
    "epocas": ("ask_curves", "network_epochs"),
    "atributos": ("ask_curves", "subset_size"),
    "miembros": ("ask_curves", "forest_or_boosting"),
    "tasas": ("ask_curves", "learning_rates"),
    "nucleo-y-arco": ("ask_groupings", "core_and_arc"),
    "anillos": ("ask_groupings", "rings"),
    "lunas": ("ask_groupings", "moons"),
    "enlaces": ("ask_cluster_choices", "linkages"),
    "corte-dendrograma": ("ask_cluster_choices", "dendrogram_cut"),
    "codo": ("ask_cluster_choices", "elbow"),
    "k-distancias": ("ask_cluster_choices", "neighbour_plot"),
    "scree": ("ask_representations", "scree"),
    "direcciones": ("ask_representations", "principal_direction"),
    "coseno": ("ask_representations", "nearest_by_cosine"),
    "mapas": ("ask_representations", "activation_maps"),
    "confusion": ("ask_evaluation", "confusion_matrix"),
    "folds": ("ask_evaluation", "fold_scores"),
    "fuga": ("ask_evaluation", "leaky_selection"),
}
NAMES = tuple(_GENERATORS)


def draw(name: str, seed: int) -> Content:
    """The statement with its figure, the readings asked of it, and what the experiment found."""
    module, function = _GENERATORS[name]
    content: Content = getattr(import_module(f"parcial_cli.figures.{module}"), function)(seed)
    return content
