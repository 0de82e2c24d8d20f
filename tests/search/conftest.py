from course import cooking, course, edit  # noqa: F401
