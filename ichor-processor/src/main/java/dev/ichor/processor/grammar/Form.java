package dev.ichor.processor.grammar;

import java.util.List;
import java.util.Optional;

/** The alternatives of one rule that share a label, or that have none. */
public record Form(int rule, Optional<String> label, List<Alternative> alternatives, Shape shape) {}
