package dev.ichor.processor.emit.typed;

import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.types.Typing;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes all that depends on the types of values. */
public final class TypedEmitter {
    private TypedEmitter() {}

    /** The actions and their two callers; and if any type is inferred, the records, their walker and their helper. */
    public static List<TypeSpec> emit(Typing typing, ClassNames names) {
        List<TypeSpec> types = new ArrayList<>();
        types.add(visible(ActionsEmitter.emit(typing, names), typing));
        if (!typing.ast().isEmpty()) {
            types.add(visible(new AstEmitter(typing, names).emit(), typing));
            types.addAll(WalkerEmitter.emit(typing, names));
            types.add(RecordsEmitter.emit(typing, names));
        }
        types.add(new EvaluatorEmitter(typing, names).emit());
        types.add(new SalvageEmitter(typing, names).emit());
        return types;
    }

    private static TypeSpec visible(TypeSpec.Builder type, Typing typing) {
        return (typing.declarations().isPublic() ? type.addModifiers(Modifier.PUBLIC) : type).build();
    }
}
