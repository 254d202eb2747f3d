package dev.ichor.processor.cli;

/** How {@code parse} prints a tree. */
enum TreeFormat {
    TREE,
    DUMP,
    JSON,
    NONE
}
