"""The screens of the interactive demos."""
