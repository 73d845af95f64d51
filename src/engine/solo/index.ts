export * from './challenge.ts';
export * from './daily.ts';
export * from './entry.ts';
export * from './hunt.ts';
export * from './table-command.ts';
export * from './worksheet.ts';
