package dev.ichor.it.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.it.Twins;
import dev.ichor.runtime.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class PythonTest {
    private static final PythonParser PARSER = new PythonParser();
    private static final Twins TWINS = Twins.of(Python.class, PARSER);

    /** Corners of the language that its library seldom visits. */
    static final List<String> VALID = List.of(
            "",
            "# only a comment",
            "\uFEFFif a:\r\n\tb\r\n\r\n\t# c\r\n\tc",
            "x = (1 +\n  2) \\\n + 3; y = 4;\n",
            "größe = 变量 = 0x_fF + 0o7 + 0b1 + 1_0.e-1_0j + .5 + 00 + 1if a else 2",
            "f'{a!r:>{width}.{p}} {{b}} {c=} {d:=5} {(e:=5)} {f != g} {lambda_}'",
            "f\"{f\"{f\"{x}\"}\"}\" 'a' F'''{\n x # comment\n}\n''a'''",
            "f'\\N{DIGIT ONE}{a}' rf'\\N{a}\\'' fR'\\{a}' f'{*a, b}' f'{yield}' f'{a:}' f'{ {1: 2}[1] }' f''",
            "match = case = type = _ = match(x)[case]\nmatch(x)\nmatch [x]: int\n",
            "match a, *b:\n case [1, *_] | (-1+2j, None) as c if c: pass\n case {'k': A.b, **r} | P(x, y=()): pass\n case _, : pass\n",
            "type A[T: int = str, *Ts = *B, **P = [int]] = list[T]\nclass C[T](B, metaclass=M): ...",
            "@a.b[0]\nasync def f[T](a, b=1, /, c=2, *d: *Ts, e, g=3, **h,) -> T:\n async with (a as b, c,): await d\n",
            "try: pass\nexcept* A as e: pass\nelse: pass\nfinally: pass",
            "with (a, b) as c, (d): pass\nfor a.b, *c in *d, e: del f[0], (g, h),",
            "(a) += 1; (a.b): int = yield c; [a, (b, *c)], () = f().x = d,",
            "x = a[1:2, ::3, *b, c := 1], lambda a, /, b=1, *, c, **d: 0, -a ** -b, not a is not b < c",
            "f(a for a in b if c if d); f(a, *b, c=1, *d, **e, g=2); {**a, 1: 2}; {a async for a in b}",
            "from ... import (a as b,); from .a.b import *; import a.b as c, d");

    static final List<String> INVALID = List.of(
            " a",
            "if a:\nb",
            "if a:\n  b\n c",
            "a; if b: c",
            "f() = 1",
            "1 = a",
            "a + b = c",
            "a, b += 1",
            "a, b := 1",
            "del *a",
            "(*a)",
            "0777",
            "'a' b'b'",
            "'a\nb'",
            "'''a'",
            "f'a\nb'",
            "f'{}'",
            "f'}'",
            "f'{a!x}'",
            "f'{a'",
            "f(a=1, b)",
            "f(**a, *b)",
            "f(a for a in b, c)",
            "def f(a=1, b): pass",
            "def f(*): pass",
            "lambda a=1, /, b: 0",
            "a == not b",
            "try: pass\nexcept A: pass\nexcept* B: pass",
            "from a import b,",
            "match a:\n case b as _: pass");

    @ParameterizedTest
    @FieldSource("VALID")
    void accepts(String text) {
        assertThat(TWINS.outcome(text)).startsWith("(sourceFile");
    }

    @ParameterizedTest
    @FieldSource("INVALID")
    void refuses(String text) {
        assertThat(TWINS.outcome(text)).startsWith("input:");
    }

    @Test
    @Tag("slow")
    void cpythonAgrees(@TempDir Path scratch) throws Exception {
        CPython python = new CPython(scratch);
        assertThat(python.verdicts(VALID)).hasSameSizeAs(VALID).containsOnly("ok");
        assertThat(python.verdicts(INVALID)).hasSameSizeAs(INVALID).doesNotContain("ok");
    }

    @Test
    void aFieldOfAnFStringIsCode() {
        assertThat(PARSER.tokenize("f'a{{{f'{b}':>{c}}\\N{d}' rf'\\N{e}'").stream()
                        .map(Token::text))
                .containsExactlyElementsOf(
                        Stream.of("f' a{{ { f' { b } ' : > { c } } \\N{d} ' rf' \\N { e } ' ".split(" ", -1))
                                .toList());
    }

    @Test
    void operatorsBindAsInPython() {
        assertThat(PARSER.run("-a ** b * c if not d < e <= f or g else h").statements())
                .isEqualTo(PARSER.run("((-(a ** b)) * c) if ((not (d < e <= f)) or g) else h")
                        .statements())
                .isNotEqualTo(PARSER.run("(-a) ** b * c if not d < e <= f or g else h")
                        .statements());
    }

    /** The language server's outline has each node with that capture. */
    @Test
    void onlyWhatIsDeclaredIsCapturedAsName() {
        String text = "class A:\n def f(x):\n  match g(x.y, k=1):\n   case B(p={C.D: E.F}): pass\n";
        assertThat(PARSER.parse(text)
                        .nodes()
                        .filter(node -> node.captures().names().contains("name"))
                        .flatMap(node -> node.captures().list("name").stream())
                        .map(name -> name.text()))
                .containsExactly("A", "f", "x");
    }

    @Test
    void aWalkerFindsCallsInBlocksAndStrings() {
        List<String> calls = new ArrayList<>();
        PythonWalker walker = new PythonWalker() {
            @Override
            public boolean enter(PythonAst.Call call) {
                if (call.function() instanceof PythonAst.Identifier function) {
                    calls.add(call.span().line() + ":" + function.id());
                }
                return true;
            }
        };
        walker.walk(PARSER.run("""
                def greet(names):
                    for name in sorted(names):
                        print(f"Hello, {title(name):>{len(name) + 2}}")
                """));
        assertThat(calls).containsExactly("2:sorted", "3:print", "3:title", "3:len");
    }
}
