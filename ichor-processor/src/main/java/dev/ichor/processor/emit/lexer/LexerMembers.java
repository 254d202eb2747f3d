package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Tables;
import dev.ichor.processor.emit.write.UniqueNames;
import dev.ichor.runtime.spi.Automaton;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.ModalLexer;
import dev.ichor.runtime.spi.TokenStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/**
 * Names and gathers the members of a generated lexer. Each must be added after those that it uses: a lexer that is too
 * large for one class becomes a chain of subclasses, and a member sees only those before it.
 */
final class LexerMembers {
    /** So much source text cannot fill the constant pool of a class. */
    private static final int CLASS_SIZE = 500_000;

    /** Further tables get a holder class each, which keeps the static initialiser small. */
    private static final int MOST_EAGER_TABLES = 32;

    private final ClassNames names;
    private final UniqueNames unique = new UniqueNames();
    private final List<List<Consumer<TypeSpec.Builder>>> classes = new ArrayList<>();
    private int size = CLASS_SIZE;
    private int eagerTables;

    LexerMembers(ClassNames names) {
        this.names = names;
    }

    /** Returns a name that no member has: the wish, or else the wish and a number. */
    String name(String wish) {
        return unique.take(wish);
    }

    /** Returns the letters and digits of a token's name, as a piece of a member's name. */
    static String word(String token) {
        StringBuilder word = new StringBuilder();
        boolean startsWord = true;
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            boolean usable = c < 128 && Character.isLetterOrDigit(c);
            if (usable && word.length() < 40) {
                word.append(startsWord ? Character.toUpperCase(c) : Character.toLowerCase(c));
            }
            startsWord = !usable;
        }
        return word.isEmpty() ? "Token" : word.toString();
    }

    /** Starts a method that returns an offset, with parameters that are ints. */
    static MethodSpec.Builder method(String name, String... parameters) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).returns(int.class);
        for (String parameter : parameters) {
            method.addParameter(int.class, parameter);
        }
        return method;
    }

    void add(MethodSpec.Builder builder) {
        MethodSpec method = builder.build();
        add(method.toString().length(), type -> type.addMethod(method));
    }

    void add(FieldSpec field) {
        add(field.toString().length(), type -> type.addField(field));
    }

    /** Adds a field to the first class. */
    void addFirst(FieldSpec field) {
        if (classes.isEmpty()) {
            add(field);
        } else {
            classes.get(0).add(0, type -> type.addField(field));
        }
    }

    /** Adds a switch that overrides a method of the runtime, and the parts into which it may be cut. */
    void addOverride(Dispatch dispatch) {
        List<MethodSpec> methods = dispatch.overriding();
        methods.stream().skip(1).forEach(method -> add(method.toBuilder()));
        add(methods.get(0).toBuilder());
    }

    private void add(int length, Consumer<TypeSpec.Builder> member) {
        if (size >= CLASS_SIZE) {
            classes.add(new ArrayList<>());
            size = 0;
        }
        size += length;
        classes.get(classes.size() - 1).add(member);
    }

    /** Adds a table and returns its expression. A lazy one is unpacked only by an input that needs it. */
    String table(String wish, String doc, int[] table, boolean lazy) {
        if (!lazy && eagerTables++ < MOST_EAGER_TABLES) {
            String name = name(UniqueNames.constantCase(wish));
            add(constant(TypeName.get(int[].class), name, Tables.ints(table))
                    .addJavadoc("$L\n", doc)
                    .build());
            return name;
        }
        TypeSpec holder = TypeSpec.classBuilder(name(wish + "Table"))
                .addJavadoc("$L\n", doc)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addField(constant(TypeName.get(int[].class), "TABLE", Tables.ints(table))
                        .build())
                .build();
        add(holder.toString().length(), type -> type.addType(holder));
        return holder.name() + ".TABLE";
    }

    /** Adds an automaton, which is unfolded when an input first needs it, and returns its expression. */
    String automaton(String token, int[] table) {
        CodeBlock value = CodeBlock.of("new $T($L)", Automaton.class, Tables.ints(table));
        TypeSpec holder = TypeSpec.classBuilder(name(word(token) + "Language"))
                .addJavadoc("The texts of a token that matches the longest of them.\n")
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addField(constant(TypeName.get(Automaton.class), "AUTOMATON", value)
                        .build())
                .build();
        add(holder.toString().length(), type -> type.addType(holder));
        return holder.name() + ".AUTOMATON";
    }

    static FieldSpec.Builder constant(TypeName type, String name, CodeBlock value) {
        return FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL).initializer(value);
    }

    /** Returns the classes, each with these constants. The last is the lexer. One with state has a table of its modes. */
    List<TypeSpec> build(List<FieldSpec> constants, boolean keepsTrivia, Optional<String> modeTable) {
        List<TypeSpec> types = new ArrayList<>();
        ClassName parent = ClassName.get(modeTable.isPresent() ? ModalLexer.class : Lexer.class);
        for (int i = 0; i < classes.size(); i++) {
            boolean last = i == classes.size() - 1;
            ClassName name = names.internal(last ? "Lexer" : "Lexer" + (i + 1));
            TypeSpec.Builder type = TypeSpec.classBuilder(name)
                    .addJavadoc(
                            last
                                    ? "Turns text into the tokens of {@link $T}.\n"
                                    : "A part of the lexer of {@link $T}.\n",
                            names.parser())
                    .addModifiers(last ? Modifier.FINAL : Modifier.ABSTRACT)
                    .superclass(parent)
                    .addFields(constants)
                    .addMethod(MethodSpec.constructorBuilder()
                            .addParameter(TokenStore.class, "tokens")
                            .addStatement(
                                    "super(tokens$L)",
                                    i == 0 ? modeTable.map(", "::concat).orElse("") : "")
                            .addCode(last && keepsTrivia ? "keepTrivia();\n" : "")
                            .build());
            // A reader wants the main loop first, and the details last.
            for (int member = classes.get(i).size() - 1; member >= 0; member--) {
                classes.get(i).get(member).accept(type);
            }
            types.add(type.build());
            parent = name;
        }
        return types;
    }
}
