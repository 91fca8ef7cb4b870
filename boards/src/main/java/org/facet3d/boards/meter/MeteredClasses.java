package org.facet3d.boards.meter;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Loads second copies of device classes, which tell {@link Tally} what they run and read. */
final class MeteredClasses extends ClassLoader {
  private static final String TALLY = Type.getInternalName(Tally.class);
  private static final String RAW = Type.getInternalName(Raw.class);
  private static final Set<String> RAW_READS = Set.of("u8", "s8", "u16", "s16", "s32", "pair");

  /** By the number that each gives to {@link Tally#enter}. */
  final List<Block> blocks = new ArrayList<>();

  private final Predicate<String> metered;

  MeteredClasses(Predicate<String> metered) {
    super(MeteredClasses.class.getClassLoader());
    this.metered = metered;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!metered.test(name)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ClassNode type = new ClassNode();
    try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      new ClassReader(in).accept(type, ClassReader.SKIP_DEBUG);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    for (MethodNode method : type.methods) {
      if (method.name.equals("<clinit>")) {
        method.instructions.insert(callTally("suspend", "()V"));
        method.instructions.insertBefore(method.instructions.getLast(), callTally("resume", "()V"));
      } else {
        addTallies(name.substring(name.lastIndexOf('.') + 1), method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    byte[] code = writer.toByteArray();
    return defineClass(name, code, 0, code.length);
  }

  private void addTallies(String owner, MethodNode method) {
    Set<AbstractInsnNode> folded = foldedTests(method);
    Block block = null;
    boolean first = true;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction.getOpcode() < 0) {
        // A label or a frame, where a jump may arrive.
        block = null;
        continue;
      }
      if (block == null) {
        block = new Block(owner, method.name, first);
        first = false;
        InsnList enter = new InsnList();
        enter.add(new LdcInsnNode(blocks.size()));
        enter.add(callTally("enter", "(I)V"));
        blocks.add(block);
        // A frame finds a new object by the label before its NEW, so nothing may come between.
        if (instruction.getOpcode() == Opcodes.NEW) {
          method.instructions.insert(instruction, enter);
        } else {
          method.instructions.insertBefore(instruction, enter);
        }
        block.dearOperations[Operation.CALL.ordinal()] =
            block.opensMethod && !isInlined(method) ? 1 : 0;
      }
      if (!folded.contains(instruction)) {
        count(instruction, block);
      }
      if (readsBytes(instruction)) {
        method.instructions.insertBefore(instruction, new InsnNode(Opcodes.DUP2));
        method.instructions.insertBefore(instruction, callTally("read", "(Ljava/lang/Object;I)V"));
      }
      if (instruction instanceof JumpInsnNode) {
        block = null;
      }
    }
  }

  private static MethodInsnNode callTally(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, TALLY, name, descriptor);
  }

  private static void count(AbstractInsnNode instruction, Block block) {
    Operation.of(instruction)
        .ifPresentOrElse(
            operation -> {
              block.dearOperations[operation.ordinal()]++;
              block.operations++;
            },
            () -> block.operations += isArithmetic(instruction.getOpcode()) ? 1 : 0);
  }

  private static boolean isArithmetic(int opcode) {
    return opcode >= Opcodes.IADD && opcode <= Opcodes.IINC;
  }

  private static boolean readsBytes(AbstractInsnNode instruction) {
    return instruction.getOpcode() == Opcodes.BALOAD
        || (instruction instanceof MethodInsnNode call
            && call.owner.equals(RAW)
            && RAW_READS.contains(call.name));
  }

  private static boolean isInlined(MethodNode method) {
    return method.invisibleAnnotations != null
        && method.invisibleAnnotations.stream()
            .anyMatch(annotation -> annotation.desc.equals(Type.getDescriptor(Inline.class)));
  }

  /**
   * The instructions of {@code if (flag)} and {@code if ((flags & BIT) != 0)} on the parameters of
   * an inlined method. Its callers pass constants, so in C these tests are gone.
   */
  private static Set<AbstractInsnNode> foldedTests(MethodNode method) {
    Set<AbstractInsnNode> folded = new HashSet<>();
    if (!isInlined(method)) {
      return folded;
    }
    int withReceiver = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    int parameterSlots = withReceiver - ((method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
    for (AbstractInsnNode test : method.instructions) {
      if (test.getOpcode() == Opcodes.IFEQ || test.getOpcode() == Opcodes.IFNE) {
        AbstractInsnNode operand = test.getPrevious();
        boolean masked = operand.getOpcode() == Opcodes.IAND && isConstant(operand.getPrevious());
        AbstractInsnNode value = masked ? operand.getPrevious().getPrevious() : operand;
        if (value instanceof VarInsnNode load && load.var < parameterSlots) {
          folded.addAll(List.of(test, operand));
        }
      }
    }
    return folded;
  }

  private static boolean isConstant(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.ICONST_M1 && instruction.getOpcode() <= Opcodes.LDC;
  }
}
