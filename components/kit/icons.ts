export * as icons from 'lucide-react';
