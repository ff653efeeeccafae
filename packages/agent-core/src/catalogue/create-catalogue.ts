import type { AIEmployee, Introduction } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { AppServices } from '../app/app-services.js';
import { loadEmployees, loadUsableEmployees } from '../context/employees.js';
import { permissionOf } from '../context/resolve-reach.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { unknownName } from '../errors/unknown-name.js';
import { checkInput } from '../util/check-input.js';
import type { AICatalogue, EmployeeProfile } from './ai-catalogue.js';

const changesShape = z.strictObject({
  enabled: z.boolean().optional(),
  tools: z.array(z.object({ name: z.string(), autoCall: z.boolean().optional() })).optional(),
});

interface Translatable {
  readonly i18n?: { readonly namespace: string };
  readonly introduction?: Introduction;
}

export function createCatalogue(app: AppServices): AICatalogue {
  const { translations = {} } = app.options;

  function translator({ i18n }: Translatable, locale = ''): (text: string | undefined) => string | undefined {
    const tables = [locale, locale.split('-')[0]!].map(
      (name) => i18n && translations[name]?.[i18n.namespace],
    );
    return (text) => text && (tables.find((table) => table && Object.hasOwn(table, text))?.[text] ?? text);
  }

  function introduce(
    name: string,
    source: Translatable,
    locale: string | undefined,
  ): { name: string; title: string; about?: string } {
    const translate = translator(source, locale);
    return {
      name,
      title: translate(source.introduction?.title) ?? name,
      about: translate(source.introduction?.about),
    };
  }

  function toProfile(employee: AIEmployee, locale: string | undefined): EmployeeProfile {
    const translate = translator(employee, locale);
    return {
      username: employee.username,
      nickname: translate(employee.nickname) ?? employee.username,
      position: translate(employee.position),
      bio: translate(employee.bio),
      greeting: translate(employee.greeting),
      avatar: employee.avatar,
      models: app.models.usable(employee.models),
    };
  }

  return {
    listTools: (locale) =>
      app.tools.list().map(({ name, scope, permission, tool }) => ({
        ...introduce(name, tool, locale),
        scope,
        defaultPermission: permission,
        execution: tool.execution ?? 'backend',
      })),

    listSkills: (locale) =>
      app.skills.list().map((skill) => ({
        ...introduce(skill.name, skill, locale),
        scope: skill.scope ?? 'SPECIFIED',
        tools: skill.tools ?? [],
      })),

    listModels: () => [...app.models.enabled],

    listEmployees: async (locale) =>
      (await loadEmployees(app)).map((employee) => ({
        ...toProfile(employee, locale),
        enabled: employee.enabled,
        skills: employee.skills ?? [],
        tools: (employee.tools ?? []).flatMap(({ name, autoCall }) => {
          const entry = app.tools.get(name);
          return entry ? [{ name, scope: entry.scope, permission: permissionOf(entry, autoCall) }] : [];
        }),
      })),

    listEmployeesFor: async (actor) =>
      (await loadUsableEmployees(app, actor)).map((employee) => toProfile(employee, actor.locale)),

    async updateEmployee(username, input) {
      if (!app.employees.get(username))
        throw new AgentServiceError('NOT_FOUND', unknownName('employee', username, app.employees.names()));
      const { enabled, tools } = checkInput(changesShape, input);
      const custom = app.tools.list().flatMap(({ name, scope }) => (scope === 'CUSTOM' ? [name] : []));
      for (const [index, { name }] of (tools ?? []).entries()) {
        if (!custom.includes(name))
          throw new AgentServiceError('INVALID_REQUEST', unknownName('CUSTOM tool', name, custom));
        if (tools!.findIndex((tool) => tool.name === name) < index)
          throw new AgentServiceError('INVALID_REQUEST', `The tool "${name}" is listed twice.`);
      }
      await app.store.persistence.updateEmployeeSettings(username, {
        ...(enabled !== undefined && { enabled }),
        ...(tools && { tools }),
      });
    },
  };
}
