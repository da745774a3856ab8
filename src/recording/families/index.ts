import type { Method } from '../../core/method';
import type { FamilyView } from '../moment';
import { frontier } from './frontier';
import { stack } from './stack';
import { table } from './table';
import { walk } from './walk';

const FAMILY_VIEWS: Record<string, FamilyView> = { walk, stack, table, frontier };

export function familyViewOf({ family }: Method): FamilyView {
  return FAMILY_VIEWS[family.name];
}
