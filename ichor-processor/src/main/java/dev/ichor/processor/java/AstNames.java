package dev.ichor.processor.java;

import static java.util.stream.Collectors.toSet;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.types.model.JavaType;
import dev.ichor.processor.types.names.JavaNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells which of the names that the compiler cannot resolve are types of a syntax tree still to be generated. */
final class AstNames {
    private final AnnotatedInterface owner;
    private final String ast;
    private final List<Rule> inferred;
    private final List<AnnotatedInterface> peers;
    private final List<String> imports;

    AstNames(AnnotatedInterface owner, Grammar grammar, List<AnnotatedInterface> peers) {
        this.peers = peers;
        this.imports = owner.importsOf(owner.type);
        this.owner = owner;
        this.ast = owner.name() + "Ast";
        Set<String> declared = owner.abstractMethods().stream()
                .map(method -> method.getSimpleName().toString())
                .collect(toSet());
        this.inferred = grammar.writtenRules().stream()
                .filter(rule -> !declared.contains(JavaNames.member(rule.name())))
                .toList();
    }

    /** Resolves a name as it was written: {@code Expr}, {@code CalcAst.Expr} or {@code calc.CalcAst.Expr}. */
    Optional<JavaType.Named> resolve(String written) {
        int dot = written.lastIndexOf('.');
        String simple = written.substring(dot + 1);
        boolean ours = dot < 0 ? isImported(simple) : isAst(written.substring(0, dot));
        if (ours) {
            return Optional.of(JavaType.Named.of(owner.packageName(), ast, simple));
        }
        String qualifier = dot < 0 ? "" : written.substring(0, dot);
        return peers.stream()
                .filter(peer -> namesAstOf(peer, qualifier, simple))
                .findFirst()
                .map(peer -> JavaType.Named.of(peer.packageName(), peer.name() + "Ast", simple));
    }

    private boolean namesAstOf(AnnotatedInterface peer, String qualifier, String simple) {
        String qualified = peer.qualify(peer.name() + "Ast");
        if (qualifier.isEmpty()) {
            return imports.contains(qualified + "." + simple) || imports.contains(qualified + ".*");
        }
        return qualifier.equals(qualified)
                || (qualifier.equals(peer.name() + "Ast")
                        && imports.stream()
                                .noneMatch(name -> name.endsWith("." + qualifier) && !name.equals(qualified)));
    }

    private boolean isAst(String qualifier) {
        return qualifier.equals(ast) || qualifier.equals(owner.qualify(ast));
    }

    /** Where no import names it, or the compiler hides the imports, it is ours if an inferred rule could have it. */
    private boolean isImported(String simple) {
        return imports.stream()
                .filter(name -> name.endsWith("." + simple))
                .findFirst()
                .map(name -> name.equals(owner.qualify(ast + "." + simple)))
                .orElseGet(() -> inferred.stream().anyMatch(rule -> couldHave(rule, simple)));
    }

    private static boolean couldHave(Rule rule, String simple) {
        return simple.startsWith(JavaNames.upperCamel(rule.name()))
                || rule.forms().stream()
                        .flatMap(form -> form.label().stream())
                        .anyMatch(label -> JavaNames.type(label).equals(simple));
    }
}
