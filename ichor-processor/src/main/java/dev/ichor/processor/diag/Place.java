package dev.ichor.processor.diag;

import dev.ichor.runtime.Source;

/** A position in one of the texts that make up a grammar. */
public record Place(Source source, int offset) {}
