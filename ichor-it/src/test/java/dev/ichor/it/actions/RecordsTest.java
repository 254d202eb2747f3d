package dev.ichor.it.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Located;
import dev.ichor.it.actions.ShapesAst.Call;
import dev.ichor.it.actions.ShapesAst.Expr;
import dev.ichor.it.actions.ShapesAst.ExprAlpha;
import dev.ichor.it.actions.ShapesAst.Hidden;
import dev.ichor.it.actions.ShapesAst.Nil;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The inferred records as values, and their walker. */
class RecordsTest {
    @Located
    @Grammar("""
      expr := '(' args=expr* ')' ('.' next=expr)? #call | '[' boxed ']' #hidden | '!' #nil | ALPHA
      boxed := expr*
      """)
    interface Shapes {
        Object boxed();
    }

    private static Expr parse(String text) {
        return new ShapesParser().run(text, (span, expr) -> expr);
    }

    @Test
    void equalityIgnoresSpans() {
        assertThat(parse("(a (b) !).c")).isEqualTo(parse(" ( a(b)! ) . c")).hasSameHashCodeAs(parse(" ( a(b)! ) . c"));
        assertThat(parse("(a)")).isEqualTo(new Call(null, List.of(new ExprAlpha(null, "a")), Optional.empty()));
    }

    @Test
    void anyOtherDifferenceCounts() {
        List<Expr> all =
                List.of("(a b)", "(b a)", "(a).b", "((a) b)", "((a b))", "(a)", "()", "[]", "[a]", "!", "a").stream()
                        .map(RecordsTest::parse)
                        .toList();
        assertThat(all).doesNotHaveDuplicates().extracting(Object::hashCode).doesNotHaveDuplicates();
        assertThat(all).allSatisfy(one -> assertThat(all).containsOnlyOnce(one));
        assertThat(new Hidden(null, List.of()))
                .isNotEqualTo(new Hidden(null, Optional.empty()))
                .isNotEqualTo(new Hidden(null, null));
        assertThat(new Hidden(null, Optional.empty())).isNotEqualTo(new Hidden(null, new Nil(null)));
    }

    @Test
    void theyPrintAsRecordsWithoutTheSpan() {
        assertThat(parse("(a !).()"))
                .hasToString(
                        "Call[args=[ExprAlpha[alpha=a], Nil[]], next=Optional[Call[args=[], next=Optional.empty]]]");
    }

    @Test
    void anInterfaceHasTheSpanOfItsRecord() {
        Expr expr = parse("\n (a)");
        assertThat(List.of(expr.span().line(), expr.span().column(), expr.span().endColumn()))
                .containsExactly(2, 2, 5);
    }

    @Test
    void theWalkerLeavesEachRecordThatItEnters() {
        List<String> events = new ArrayList<>();
        new ShapesWalker() {
            @Override
            public boolean enter(Call node) {
                events.add("(");
                return node.args().size() != 1;
            }

            @Override
            public void exit(Call node) {
                events.add(")");
            }

            @Override
            public void exit(ExprAlpha node) {
                events.add(node.alpha());
            }
        }.walk(List.of(parse("(a (x) [b [c]]).d"), parse("e")));
        assertThat(String.join("", events)).isEqualTo("(a()bcd)e");
    }
}
