package dev.ichor.it.hooks;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import java.util.Set;

/** A grammar in which a hook of each sort reads a set of names. A statement looks ahead into the next. */
@Grammar(value = Names.TEXT, context = Set.class)
interface Names {
    String TEXT = """
            NAME := [a-z]+
            TAG  := '#' [a-z]+ @refine("Names", "tag", KNOWN_TAG)
            MARK := @native("Names", "mark")
            statement := 'let' NAME &word?  #let
                       | word               #use
            word := @native("Names", "known") #known
                  | @native("Names", "gap") @hint(nullable: true) NAME  #unknown
                  | TAG #tag | KNOWN_TAG #knownTag | MARK #mark | '!' #bang
            """;

    String statement();

    static Match known(Tokens tokens, int pos, Set<String> names) {
        return pos < tokens.size() && names.contains(tokens.get(pos).text()) ? tokens.text(pos, pos + 1) : null;
    }

    static Match gap(Tokens tokens, int pos, Set<String> names) {
        return tokens.text(pos, pos);
    }

    static String tag(Token token, Tokens preceding, Set<String> names) {
        return names.contains(token.text().substring(1)) ? "KNOWN_TAG" : null;
    }

    static int mark(String text, int offset, Set<String> names) {
        return text.startsWith("!", offset) && names.contains("a") && offset + 1 < text.length() ? offset + 2 : -1;
    }
}
