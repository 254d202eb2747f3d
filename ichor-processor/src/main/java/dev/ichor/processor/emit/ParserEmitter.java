package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.TypeNames;
import dev.ichor.processor.grammar.Rule;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.types.names.JavaNames;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.spi.AbstractParser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the class that users construct, with a nested one for each further root. */
final class ParserEmitter {
    private final EngineCode engine;
    private final Typing typing;
    private final Declarations declarations;
    private final ClassNames names;
    private final boolean onePass;
    private final Optional<TypeName> context;

    ParserEmitter(EngineCode engine, Typing typing, ClassNames names, boolean onePass) {
        this.engine = engine;
        this.typing = typing;
        this.declarations = typing.declarations();
        this.names = names;
        this.onePass = onePass;
        this.context = declarations.context().map(TypeNames::of);
    }

    TypeSpec emit() {
        List<Rule> roots =
                typing.grammar().roots().stream().map(typing.grammar()::rule).toList();
        TypeSpec.Builder main = parser(names.parser(), roots.get(0));
        if (declarations.isPublic()) {
            main.addModifiers(Modifier.PUBLIC);
        }
        for (Rule root : roots.subList(1, roots.size())) {
            main.addType(parser(names.parser().nestedClass(JavaNames.type(root.name())), root)
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                    .build());
        }
        return main.build();
    }

    private TypeSpec.Builder parser(ClassName name, Rule root) {
        TypeSpec.Builder parser = TypeSpec.classBuilder(name)
                .addJavadoc("Parses the grammar of {@code $L}, from the rule {@code $L}.\n", names.name(), root.name())
                .addModifiers(Modifier.FINAL)
                .superclass(engine.superclass());
        context.ifPresent(type -> parser.addField(type, "context", Modifier.PRIVATE, Modifier.FINAL));
        Preloading.field(typing).ifPresent(parser::addField);
        RunMethods runs = new RunMethods(typing, names, root.id(), onePass);
        return parser.addMethod(publicConstructor())
                .addMethod(privateConstructor(root))
                .addMethods(runs.emit())
                .addType(runs.matches())
                .addMethod(withLimits(name))
                .addMethods(engine.methods())
                .addMethods(HookEmitter.emit(typing.grammar(), declarations));
    }

    private MethodSpec publicConstructor() {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addJavadoc("Makes a parser with the default limits.\n")
                .addModifiers(Modifier.PUBLIC);
        context.ifPresent(type ->
                constructor.addParameter(type, "context").addJavadoc("\n@param context what the hooks receive\n"));
        return constructor
                .addStatement("this($L$T.defaults())", contextArgument(), Limits.class)
                .build();
    }

    private MethodSpec privateConstructor(Rule root) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement(
                        "super(/* format= */ $L, /* version= */ $S, /* root= */ $L, limits)",
                        AbstractParser.FORMAT,
                        AbstractParser.VERSION,
                        root.id());
        context.ifPresent(type -> constructor
                .addParameter(type, "context")
                .addStatement("this.context = $T.requireNonNull(context, $S)", Objects.class, "context"));
        return constructor.addParameter(Limits.class, "limits").build();
    }

    private MethodSpec withLimits(ClassName name) {
        return MethodSpec.methodBuilder("withLimits")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(name)
                .addParameter(Limits.class, "limits")
                .addStatement("return new $T($Llimits)", name, contextArgument())
                .build();
    }

    private String contextArgument() {
        return context.isPresent() ? "context, " : "";
    }
}
