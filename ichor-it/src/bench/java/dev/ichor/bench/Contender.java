package dev.ichor.bench;

import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.google.gson.Gson;
import dev.ichor.bench.antlr.AntlrJsonLexer;
import dev.ichor.bench.antlr.AntlrJsonParser;
import dev.ichor.bench.javacc.JavaccJson;
import dev.ichor.it.java.JavaParser;
import dev.ichor.it.json.Json;
import dev.ichor.it.json.JsonGlrParser;
import dev.ichor.it.json.JsonLlParser;
import dev.ichor.it.json.JsonPegParser;
import dev.ichor.it.python.PythonParser;
import dev.ichor.runtime.Parser;
import java.io.IOException;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;

/**
 * A parser, set up as its makers advise for speed. Each is a class and not a lambda, so that a first parse in a fresh JVM
 * pays for nothing but the parser.
 */
interface Contender {
    /** Returns the value or the tree of a text, or throws. */
    Object parse(String text) throws Exception;

    static Contender named(String name) throws ReflectiveOperationException, IOException {
        return switch (name) {
            case "peg" -> new IchorPeg();
            case "lr" -> new IchorLr();
            case "glr" -> new IchorGlr();
            case "ll" -> new IchorLl();
            case "runStream" -> new JsonLines.Ichor();
            case "MappingIterator" -> new JsonLines.Jackson();
            case "Jackson" -> new Jackson(false);
            case "Jackson, fast doubles" -> new Jackson(true);
            case "Gson" -> new GoogleGson();
            case "JavaCC" -> new Javacc();
            case "ANTLR" -> new Antlr();
            case "ANTLR with a tree" -> new AntlrTree();
            case "tree" -> new IchorJavaTree();
            case "records" -> new IchorJavaRecords();
            case "Turtle" -> new Turtle();
            case "TOML" -> new Toml();
            case "ast.parse" -> new CPython();
            case "Python tree" -> new IchorTree(new PythonParser());
            case "Python records" -> new IchorPythonRecords();
            case "JSON tree" -> new IchorTree(new JsonGlrParser());
            case "peg tree" -> new IchorTree(new JsonPegParser());
            case "ll tree" -> new IchorTree(new JsonLlParser());
            case "javac" -> new JavacParser();
            case "JavaParser" -> new GithubJavaParser();
            default -> throw new IllegalArgumentException("no parser is called " + name);
        };
    }

    final class IchorPeg implements Contender {
        @Override
        public Object parse(String text) {
            return Json.parsePeg(text);
        }
    }

    final class IchorLr implements Contender {
        @Override
        public Object parse(String text) {
            return Json.parseLr(text);
        }
    }

    final class IchorLl implements Contender {
        @Override
        public Object parse(String text) {
            return Json.parseLl(text);
        }
    }

    final class IchorGlr implements Contender {
        @Override
        public Object parse(String text) {
            return Json.parseGlr(text);
        }
    }

    record IchorTree(Parser parser) implements Contender {
        @Override
        public Object parse(String text) {
            return parser.parse(text);
        }
    }

    final class Jackson implements Contender {
        private final ObjectMapper mapper = new ObjectMapper();

        Jackson(boolean fastDoubles) {
            if (fastDoubles) {
                mapper.enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER.mappedFeature());
            }
        }

        @Override
        public Object parse(String text) throws Exception {
            return mapper.readValue(text, Object.class);
        }
    }

    final class GoogleGson implements Contender {
        private final Gson gson = new Gson();

        @Override
        public Object parse(String text) {
            return gson.fromJson(text, Object.class);
        }
    }

    final class Javacc implements Contender {
        @Override
        public Object parse(String text) throws Exception {
            return new JavaccJson(new StringCharStream(text)).document();
        }
    }

    final class Antlr implements Contender {
        @Override
        public Object parse(String text) {
            AntlrJsonParser parser =
                    new AntlrJsonParser(new CommonTokenStream(new AntlrJsonLexer(CharStreams.fromString(text))));
            parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
            parser.setErrorHandler(new BailErrorStrategy());
            parser.setBuildParseTree(false);
            return parser.document().v;
        }
    }

    final class IchorJavaTree implements Contender {
        private final JavaParser parser = new JavaParser();

        @Override
        public Object parse(String text) {
            return parser.parse(text);
        }
    }

    final class IchorJavaRecords implements Contender {
        private final JavaParser parser = new JavaParser();

        @Override
        public Object parse(String text) {
            return parser.run(text);
        }
    }

    final class IchorPythonRecords implements Contender {
        private final PythonParser parser = new PythonParser();

        @Override
        public Object parse(String text) {
            return parser.run(text);
        }
    }

    final class GithubJavaParser implements Contender {
        private final com.github.javaparser.JavaParser parser =
                new com.github.javaparser.JavaParser(new ParserConfiguration()
                        .setAttributeComments(false)
                        .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW));

        @Override
        public Object parse(String text) {
            ParseResult<CompilationUnit> result = parser.parse(text);
            if (!result.isSuccessful()) {
                throw new IllegalArgumentException(result.getProblems().toString());
            }
            return result;
        }
    }
}
