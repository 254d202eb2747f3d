package dev.ichor.processor.release;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads a release's classes over today's runtime, and notes the members that they use as they run: the fields that they
 * touch, the methods that they call, and the overrides that are entered.
 */
public final class WatchingLoader extends ClassLoader {
    private record Use(String owner, String name, String descriptor) {}

    private final Map<String, byte[]> classes;
    private final Set<String> watched;
    private final List<Use> uses = new ArrayList<>();
    private final BitSet made = new BitSet();

    /** The loader that runs now; a static call is the smallest probe. */
    private static WatchingLoader running;

    /** @param watched the names of the members to watch, as {@link #nameOf} gives them */
    WatchingLoader(Map<String, byte[]> classes, Set<String> watched) {
        super(WatchingLoader.class.getClassLoader());
        this.classes = classes;
        this.watched = watched;
    }

    /** Called by the loaded classes. */
    public static void note(int use) {
        running.made.set(use);
    }

    static Run repeat(Run run, WatchingLoader loader) throws ReflectiveOperationException {
        running = loader;
        return run.again(loader);
    }

    static String nameOf(Member member) {
        return member instanceof Constructor<?> ? "<init>" : member.getName();
    }

    boolean hasUsed(Member member) throws ClassNotFoundException {
        String descriptor = member instanceof Field field
                ? Type.getDescriptor(field.getType())
                : member instanceof Method method
                        ? Type.getMethodDescriptor(method)
                        : Type.getConstructorDescriptor((Constructor<?>) member);
        for (int i = made.nextSetBit(0); i >= 0; i = made.nextSetBit(i + 1)) {
            Use use = uses.get(i);
            if (use.name().equals(nameOf(member)) && use.descriptor().equals(descriptor)) {
                Class<?> owner = loadClass(use.owner().replace('/', '.'));
                Class<?> declaring = member.getDeclaringClass();
                if (member instanceof Constructor<?> ? owner == declaring : declaring.isAssignableFrom(owner)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Asking the parent first would search the whole class path for each of thousands of classes.
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null || !classes.containsKey(name)) {
            return loaded != null ? loaded : super.loadClass(name, resolve);
        }
        ClassReader reader = new ClassReader(classes.get(name));
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String method, String descriptor, String signature, String[] exceptions) {
                        return new Probes(
                                new Use(reader.getClassName(), method, descriptor),
                                super.visitMethod(access, method, descriptor, signature, exceptions));
                    }
                },
                0);
        byte[] bytes = writer.toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }

    private final class Probes extends MethodVisitor {
        private final Use entry;

        Probes(Use entry, MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.entry = entry;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            probe(entry);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            probe(new Use(owner, name, descriptor));
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            probe(new Use(owner, name, descriptor));
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 1, locals);
        }

        private void probe(Use use) {
            if (watched.contains(use.name())) {
                super.visitLdcInsn(uses.size());
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(WatchingLoader.class), "note", "(I)V", false);
                uses.add(use);
            }
        }
    }
}
