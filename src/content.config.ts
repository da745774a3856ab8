import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const pages = defineCollection({
  loader: glob({
    base: './content',
    pattern: '*/*.mdx',
    generateId: ({ entry }) => entry.replace(/\.mdx$/, ''),
  }),
  schema: z.object({
    title: z.string(),
    description: z.string(),
    /** The place in the contents. The front page is 0. */
    order: z.number().int(),
    /** The file in content/mazes that the page's figures share. */
    maze: z.string(),
    /** A tool is listed with the lessons, but is not called one. */
    tool: z.boolean().default(false),
    /** Whether a maze stays in the margin, and the prose can name its cells and drive its figures. */
    companion: z.boolean().default(true),
    /** The usual names of its subject. A search for one puts this page first. */
    topics: z.array(z.string()).default([]),
    /** The method whose finished run pictures the page in the list of lessons. */
    method: z.string().optional(),
  }),
});

export const collections = { pages };
