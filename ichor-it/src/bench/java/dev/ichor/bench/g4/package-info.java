/** Ichor beside ANTLR's generated parsers, on public {@code .g4} files. Both are built from those when it runs. */
package dev.ichor.bench.g4;
