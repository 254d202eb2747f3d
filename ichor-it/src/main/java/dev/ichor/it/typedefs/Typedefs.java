package dev.ichor.it.typedefs;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Text;
import dev.ichor.runtime.Tokens;
import org.jspecify.annotations.Nullable;

/** Statements of C, in which {@code a * b;} declares a pointer if {@code a} is a type, and otherwise multiplies. */
@Grammar(file = "typedefs.aether", context = Scope.class)
public interface Typedefs {
    String statement();

    static @Nullable Text typeName(Tokens tokens, int pos, Scope scope) {
        return pos < tokens.size() && scope.isType(tokens.get(pos).text()) ? tokens.text(pos, pos + 1) : null;
    }
}
