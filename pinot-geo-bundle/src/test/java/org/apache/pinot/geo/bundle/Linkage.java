package org.apache.pinot.geo.bundle;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Our classes beside one Pinot's libraries and nothing else. The JVM links a call only when it
 * first runs, so tests that run SQL would miss a broken one on a rare path.
 */
final class Linkage implements AutoCloseable {
  private final Map<String, byte[]> classFiles = new TreeMap<>();
  private final URLClassLoader loader;

  Linkage(List<Path> ours, List<Path> libraries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : Stream.concat(libraries.stream(), ours.stream()).toList()) {
      urls.add(entry.toUri().toURL());
    }
    loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    for (Path jar : ours) {
      classFiles.putAll(ShippedJars.classes(jar));
    }
  }

  /** What cannot be found or reached, and abstract methods that have no body. */
  Set<String> faults() {
    Set<String> faults = new TreeSet<>();
    classFiles.forEach(
        (file, bytes) -> {
          try {
            Class<?> type = load(file);
            new ClassReader(bytes).accept(new References(type, faults), ClassReader.SKIP_DEBUG);
            unimplemented(type).forEach(method -> faults.add(file + " lacks " + method));
          } catch (ClassNotFoundException | LinkageError e) {
            faults.add(file + ": " + e);
          }
        });
    return faults;
  }

  /** Our methods that take the place of an inherited one. */
  Set<String> overrides() throws ClassNotFoundException {
    Set<String> overrides = new TreeSet<>();
    for (String file : classFiles.keySet()) {
      Class<?> type = load(file);
      List<Method> inherited = inherited(type).toList();
      overridable(type)
          .filter(own -> inherited.stream().anyMatch(other -> haveOneDescriptor(own, other)))
          .forEach(own -> overrides.add(own.toString()));
    }
    return overrides;
  }

  private Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name.replaceFirst("\\.class$", "").replace('/', '.'), false, loader);
  }

  private static Stream<Method> overridable(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0);
  }

  private static Stream<Method> inherited(Class<?> type) {
    return Stream.concat(
            ClassUtils.getAllSuperclasses(type).stream(),
            ClassUtils.getAllInterfaces(type).stream())
        .flatMap(Linkage::overridable);
  }

  private static boolean haveOneDescriptor(Method a, Method b) {
    return a.getName().equals(b.getName())
        && a.getReturnType() == b.getReturnType()
        && Arrays.equals(a.getParameterTypes(), b.getParameterTypes());
  }

  private static Stream<Method> unimplemented(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) {
      return Stream.empty();
    }
    List<Method> all = Stream.concat(overridable(type), inherited(type)).toList();
    return all.stream()
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .filter(
            method ->
                all.stream()
                    .noneMatch(
                        body ->
                            !Modifier.isAbstract(body.getModifiers())
                                && haveOneDescriptor(body, method)));
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private interface Resolution {
    void run() throws ReflectiveOperationException;
  }

  /** Resolves each reference in a class's code, with that class's rights of access. */
  private final class References extends ClassVisitor {
    private final Class<?> user;
    private final Set<String> faults;

    References(Class<?> user, Set<String> faults) {
      super(Opcodes.ASM9);
      this.user = user;
      this.faults = faults;
    }

    private void check(String what, Resolution resolution) {
      try {
        resolution.run();
      } catch (ReflectiveOperationException | LinkageError | TypeNotPresentException e) {
        faults.add(user.getName() + " uses " + what + ": " + e.getClass().getSimpleName());
      }
    }

    private MethodHandles.Lookup lookup() throws IllegalAccessException {
      return MethodHandles.privateLookupIn(user, MethodHandles.lookup());
    }

    private void call(
        boolean isStatic, String owner, String name, String descriptor, boolean inInterface)
        throws ReflectiveOperationException {
      MethodType type = MethodType.fromMethodDescriptorString(descriptor, loader);
      if (owner.startsWith("java/") || owner.startsWith("[")) {
        // The compiler's release setting holds these.
        return;
      }
      Class<?> target = load(owner);
      if (target.isInterface() != inInterface) {
        throw new IncompatibleClassChangeError();
      } else if (isStatic) {
        lookup().findStatic(target, name, type);
      } else if (!name.equals("<init>")) {
        lookup().findVirtual(target, name, type);
      } else if (target != user.getSuperclass()
          || !Modifier.isProtected(
              target.getDeclaredConstructor(type.parameterArray()).getModifiers())) {
        lookup().findConstructor(target, type);
      }
    }

    private void field(boolean isStatic, String owner, String name, String descriptor)
        throws ReflectiveOperationException {
      Class<?> type = MethodType.fromMethodDescriptorString("()" + descriptor, loader).returnType();
      if (isStatic) {
        lookup().findStaticGetter(load(owner), name, type);
      } else {
        lookup().findGetter(load(owner), name, type);
      }
    }

    private void constant(Object value) {
      if (value instanceof Type type && type.getSort() == Type.OBJECT) {
        check(type.getClassName(), () -> lookup().accessClass(load(type.getInternalName())));
      } else if (value instanceof Handle to && to.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
        boolean isStatic = to.getTag() == Opcodes.H_INVOKESTATIC;
        check(
            to.toString(),
            () -> call(isStatic, to.getOwner(), to.getName(), to.getDesc(), to.isInterface()));
      }
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String ownDescriptor, String signature, String[] exceptions) {
      return new MethodVisitor(Opcodes.ASM9) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String name, String descriptor, boolean inInterface) {
          check(
              owner + "." + name + descriptor,
              () -> call(opcode == Opcodes.INVOKESTATIC, owner, name, descriptor, inInterface));
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
          boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
          check(owner + "." + name, () -> field(isStatic, owner, name, descriptor));
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
          constant(Type.getObjectType(type));
        }

        @Override
        public void visitLdcInsn(Object value) {
          constant(value);
        }

        @Override
        public void visitInvokeDynamicInsn(
            String name, String descriptor, Handle bootstrap, Object... arguments) {
          Stream.of(arguments).forEach(References.this::constant);
        }
      };
    }
  }
}
