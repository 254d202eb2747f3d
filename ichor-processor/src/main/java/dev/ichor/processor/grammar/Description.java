package dev.ichor.processor.grammar;

import java.util.List;

/** What {@code @describe} lets a message say in place of some tokens, and of those that some rules can start with. */
public record Description(String text, List<Integer> tokens, List<Integer> rules) {}
