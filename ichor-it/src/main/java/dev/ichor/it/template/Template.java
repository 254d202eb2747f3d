package dev.ichor.it.template;

import dev.ichor.annotations.Grammar;

/** Expressions over strings, which may hold expressions in turn. */
@Grammar(file = "template.aether")
public interface Template {
    String expr();

    String part();
}
