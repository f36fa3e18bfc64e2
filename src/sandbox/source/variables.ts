import type { AnyNode, Program } from 'acorn';
import { childrenOf, isFunction, propertyName, targetsOf } from './syntax.ts';

export interface Variable {
  readonly name: string;
  /** The program, function or block that it belongs to. */
  readonly scope: AnyNode;
  /**
   * What is assigned to it. A pattern stands for a value that is not written out, such as a parameter's. A built-in,
   * such as `Math`, has none.
   */
  readonly values: AnyNode[];
}

const BLOCK = /^(BlockStatement|For\w*Statement|SwitchStatement|CatchClause|StaticBlock)$/;

/** Which variable each name in a program means. */
export class Variables {
  /** The functions that are declared as a method of each name, on any object. */
  readonly methods = new Map<string, AnyNode[]>();
  readonly #program: Program;
  readonly #fields = new Map<string, Variable>();
  readonly #declared = new Map<AnyNode, Map<string, Variable>>();
  readonly #scopesAround = new Map<AnyNode, readonly AnyNode[]>();

  constructor(program: Program) {
    this.#program = program;
    const assignments: [pattern: AnyNode, value: AnyNode][] = [];
    this.#read(program, [program], assignments);
    for (const [pattern, value] of assignments) {
      // In `const { log } = console` or `for (const row of rows)`, the name of the whole says most about the part.
      const part = value.type === 'Identifier' ? value : pattern;
      for (const target of targetsOf(pattern))
        (this.of(target) ?? this.fieldOf(target))?.values.push(target === pattern ? value : part);
    }
  }

  /** Nothing unless the node is a name. */
  of(node: AnyNode): Variable | undefined {
    if (node.type !== 'Identifier') return undefined;
    const scope = this.#scopesAround.get(node)?.find((each) => this.#declared.get(each)?.has(node.name));
    return this.#declare(node.name, scope ?? this.#program);
  }

  /** One variable stands for the fields of one name, whatever objects they are on. It is itself named `.name`. */
  fieldOf(node: AnyNode): Variable | undefined {
    const name = propertyName(node);
    if (name === undefined || name === 'length') return undefined;
    const field = this.#fields.get(name) ?? { name: `.${name}`, scope: this.#program, values: [] };
    this.#fields.set(name, field);
    return field;
  }

  global(name: string): Variable {
    return this.#declare(name, this.#program);
  }

  /** Those that the program itself gives a value. */
  globals(): Variable[] {
    return [...(this.#declared.get(this.#program)?.values() ?? [])].filter(({ values }) => values.length > 0);
  }

  #declare(name: string, scope: AnyNode): Variable {
    const names = this.#declared.get(scope) ?? new Map<string, Variable>();
    const variable = names.get(name) ?? { name, scope, values: [] };
    this.#declared.set(scope, names.set(name, variable));
    return variable;
  }

  /** `around` runs from the innermost scope outwards. */
  #read(node: AnyNode, around: readonly AnyNode[], assignments: [AnyNode, AnyNode][]): void {
    const declare = (pattern: AnyNode, scope: AnyNode, value?: AnyNode | null): void => {
      for (const target of targetsOf(pattern)) if (target.type === 'Identifier') this.#declare(target.name, scope);
      if (value) assignments.push([pattern, value]);
    };
    const addMethod = (name: string | undefined, value?: AnyNode | null): void => {
      if (name && value && isFunction(value)) this.methods.set(name, [...(this.methods.get(name) ?? []), value]);
    };
    const [block, owner] = [around[0] as AnyNode, around.find(isFunction) ?? this.#program];

    if (isFunction(node)) for (const parameter of node.params) declare(parameter, node, parameter);
    switch (node.type) {
      case 'Identifier':
        this.#scopesAround.set(node, around);
        break;
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations) declare(id, node.kind === 'var' ? owner : block, init);
        break;
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        if (node.id) declare(node.id, node.type === 'ClassDeclaration' ? block : owner, node);
        break;
      case 'FunctionExpression':
        if (node.id) declare(node.id, node, node);
        break;
      case 'CatchClause':
        if (node.param) declare(node.param, node, node.param);
        break;
      case 'ForOfStatement':
        assignments.push([node.left, node.right.type === 'Identifier' ? node.right : node.left]);
        break;
      case 'ForInStatement':
        assignments.push([node.left, node.left]);
        break;
      case 'AssignmentExpression':
        assignments.push([node.left, node.right]);
        addMethod(propertyName(node.left), node.right);
        break;
      case 'Property':
      case 'MethodDefinition':
      case 'PropertyDefinition':
        addMethod(propertyName(node), node.value);
        if (node.value) this.fieldOf(node)?.values.push(node.value);
    }
    const inside = isFunction(node) || BLOCK.test(node.type) ? [node, ...around] : around;
    for (const child of childrenOf(node)) {
      const isOwnName = node.type === 'FunctionDeclaration' && child === node.id;
      this.#read(child, isOwnName ? around : inside, assignments);
    }
  }
}
